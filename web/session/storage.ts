/** What must outlive a reload. A browser may refuse to store anything; the game still goes on. */

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(`barbarossa ${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(`barbarossa ${key}`);
    else localStorage.setItem(`barbarossa ${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}
