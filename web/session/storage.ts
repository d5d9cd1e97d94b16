/** What must outlive a reload. A browser may refuse to store anything; the game still goes on. */

import { type Signal, signal } from "@preact/signals";

/** A signal that is saved at every change, and that the browser's other tabs share. */
export function kept<Value>(
  name: string,
  initial: Value,
  isSaved: Signal<boolean> = signal(true),
): Signal<Value> {
  const key = `barbarossa ${name}`;
  const read = (): Value => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  const held = signal(read());
  held.subscribe((value) => {
    try {
      if (value === initial) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      isSaved.value = true;
    } catch {
      // Storage is full or switched off.
      isSaved.value = false;
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) held.value = read();
  });
  // A page that the Back button restores has missed those events, and would save over their changes.
  addEventListener("pageshow", (event) => {
    if (event.persisted && isSaved.value) held.value = read();
  });
  return held;
}
