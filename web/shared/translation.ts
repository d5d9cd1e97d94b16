/**
 * A browser's page translation swaps text nodes for `font` elements, and Preact goes on updating
 * the nodes that are gone. So a translated page gives each text an element of its own, which is
 * replaced whenever the text changes.
 */

import { type Signal, signal } from "@preact/signals";
import { type ComponentChild, Fragment, h, options, type VNode } from "preact";
import { ISOLATED } from "./names";

/** Once it is true, everything has to be rendered afresh. */
export const isTranslated: Signal<boolean> = signal(false);

const fonts = document.getElementsByTagName("font");
const observer = new MutationObserver(() => {
  if (fonts.length === 0) return;
  observer.disconnect();
  isTranslated.value = true;
});
observer.observe(document.body, { childList: true, subtree: true });

/** No style sheet knows these, so they change no layout. */
const [TEXT, PLAYERS_TEXT] = ["page-text", "player-text"];
const HOLD_ONLY_TEXT = [TEXT, PLAYERS_TEXT, "option", "textarea", "title", "text"];

const isText = (child: unknown): boolean => typeof child === "string" || typeof child === "number";

function wrap(text: string, at: number): ComponentChild {
  if (!text.trim()) return text;
  const parts = text
    .split(ISOLATED)
    .map((part, n) => (n % 2 ? h(PLAYERS_TEXT, { translate: false }, part) : part));
  return h(TEXT, { key: `${at} ${text}` }, parts);
}

/** Neighbouring texts are one sentence. Every other child keeps its index, and so its state. */
function wrapAll(children: ComponentChild[]): ComponentChild[] {
  let sentence = "";
  return children.map((child, at) => {
    if (!isText(child)) return Array.isArray(child) ? wrapAll(child) : child;
    sentence += child;
    if (isText(children[at + 1])) return null;
    const wrapped = wrap(sentence, at);
    sentence = "";
    return wrapped;
  });
}

function prepare({ type, props }: VNode<Record<string, unknown>>): void {
  // Both are how the page marks what a player wrote.
  if (type === "bdi" || (props.dir === "auto" && type !== "input")) props.translate = false;
  if (!isTranslated.peek()) return;
  const mayWrap = typeof type === "string" ? !HOLD_ONLY_TEXT.includes(type) : type === Fragment;
  const { children } = props;
  if (mayWrap && children !== undefined)
    props.children = wrapAll(Array.isArray(children) ? children : [children]);
}

const next = options.vnode;
options.vnode = (vnode) => {
  if (vnode.type) prepare(vnode as VNode<Record<string, unknown>>);
  next?.(vnode);
};
