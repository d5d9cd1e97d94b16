import { useEffect } from "preact/hooks";

/** Keeps the screen on, since a phone that dozes goes away. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go whenever the page is hidden. It may refuse, and over plain HTTP has none.
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
