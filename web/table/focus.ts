import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isTypingMessage } from "../game/chat";

/** Gives the keyboard to a decision at each new `reason`: to its first box, if it has one. */
export function useDecisionFocus(
  reason: string | false | undefined,
): RefObject<HTMLElement | null> {
  const section = useRef<HTMLElement>(null);
  // A frame later, it would take the keyboard from a box that the player has just chosen.
  useLayoutEffect(() => {
    // The rest of a half-typed message must not go out as a question.
    if (!reason || isTypingMessage()) return;
    // On a phone, a box with the focus would raise the keyboard over the sculptures.
    const hasKeys = matchMedia("(pointer: fine)").matches;
    const box = hasKeys ? section.current?.querySelector("input") : null;
    (box ?? section.current)?.focus({ preventScroll: true });
  }, [reason]);
  return section;
}
