import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt, showProblem } from "./notice";

/** What `load` gives, once it has. It loads again when `key` changes. */
export function useLoaded<Value>(load: () => Promise<Value>, key?: unknown): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isCurrent = true;
    load().then((loaded) => isCurrent && setValue(() => loaded), showProblem);
    return () => {
      isCurrent = false;
    };
  }, [key]);
  return value;
}

/** Runs one slow task at a time, and tells whether one is running. */
export function useTask(): [isBusy: boolean, run: (task: () => Promise<unknown>) => Promise<void>] {
  const [isBusy, setBusy] = useState(false);
  const run = async (task: () => Promise<unknown>): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    await attempt(task);
    setBusy(false);
  };
  return [isBusy, run];
}

/** What a setting's control shows, and the way to change it. A choice shows while it is sent. */
export function useChoice<Value>(
  current: Value,
  send: (value: Value) => Promise<unknown>,
): [shown: Value, choose: (value: Value) => Promise<void>] {
  const [pending, setPending] = useState<{ value: Value }>();
  const choose = async (value: Value): Promise<void> => {
    const choice = { value };
    setPending(choice);
    await send(value);
    setPending((latest) => (latest === choice ? undefined : latest));
  };
  return [pending ? pending.value : current, choose];
}

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

/** A click listener that swallows a double tap's second half, which would land on the next decision. */
export function useSingleTaps(): (click: MouseEvent) => void {
  const last = useRef<MouseEvent>(null);
  return (click) => {
    // Keys click too, with a detail of 0.
    if (click.detail === 0 || !(click.target as HTMLElement).closest("button")) return;
    const { timeStamp = -DOUBLE_TAP_MS, clientX = 0, clientY = 0 } = last.current ?? {};
    const distance = Math.hypot(click.clientX - clientX, click.clientY - clientY);
    if (click.timeStamp - timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS) {
      click.preventDefault();
      click.stopPropagation();
    } else last.current = click;
  };
}

/** About as long as it takes to see a change and stop a finger that is on its way. */
const REACTION_MS = 600;

/** Whether `key` has only just changed, so that a tap now was aimed at what was there before. */
export function useIsNew(key: string | false | undefined): boolean {
  const [settled, settle] = useState<typeof key>();
  useEffect(() => {
    const timer = setTimeout(() => settle(key), REACTION_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return Boolean(key) && key !== settled;
}

/** Brings an element into view and focus at each new `reason`, such as a decision to make there. */
export function useAttention<Element extends HTMLElement>(
  reason: string | false | undefined,
): RefObject<Element | null> {
  const element = useRef<Element>(null);
  // A frame later, it would take the keyboard from a box that the player has just chosen.
  useLayoutEffect(() => {
    if (!reason) return;
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: "nearest" });
  }, [reason]);
  return element;
}
