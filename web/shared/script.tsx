/** A part of the page that a game can't do without, and that is fetched when it is first needed. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "../session/session";
import { texts } from "./language";

const say = () => texts().shared.script;

/** A page this soon after a reload doesn't reload itself, or it might never stop. */
const FRESH_MS = 60_000;

/** A deployment replaces the scripts that an open page would ask for. Only a reload mends that. */
async function reloadIfItCouldHelp(): Promise<void> {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "reload" && performance.now() < FRESH_MS) return;
  // Offline, a reload would swap the page for the browser's own error.
  const home = await fetch("/", { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (home?.ok) location.reload();
}

export function useScript<Script extends object>(
  load: () => Promise<Script>,
): Script | "loading" | "failed" {
  const { isConnected } = useSession();
  const [script, setScript] = useState<Script | "loading" | "failed">("loading");
  useEffect(() => {
    load().then(setScript, () => {
      setScript("failed");
      void reloadIfItCouldHelp();
    });
  }, [isConnected]);
  return script;
}

export function ScriptFailure({ text }: { text: string }): JSX.Element {
  return (
    <div class="waiting stack">
      <p role="alert">{text}</p>
      <button type="button" onClick={() => location.reload()}>
        {say().reload}
      </button>
    </div>
  );
}
