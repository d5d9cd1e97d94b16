import { useEffect, useState } from "preact/hooks";

/**
 * What `load` gives: undefined at first, and null if it failed. It loads again every `everyMs`
 * while the page is in view, on coming back into view or online, and when `key` changes.
 */
export function useRefreshed<Value>(
  load: () => Promise<Value>,
  everyMs: number,
  key: unknown,
): Value | null | undefined {
  const [value, setValue] = useState<Value | null>();
  useEffect(() => {
    let isCurrent = true;
    let isLoading = false;
    async function refresh(): Promise<void> {
      if (document.hidden || isLoading) return;
      isLoading = true;
      const loaded = await load().catch(() => null);
      isLoading = false;
      if (isCurrent) setValue(loaded);
    }
    void refresh();
    const timer = setInterval(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh);
    addEventListener("online", refresh);
    return () => {
      isCurrent = false;
      clearInterval(timer);
      removeEventListener("online", refresh);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [key]);
  return value;
}
