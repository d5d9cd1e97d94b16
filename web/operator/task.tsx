import { isProblem } from "barbarossa";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

export interface Task {
  readonly isBusy: boolean;
  readonly alert: JSX.Element | null;
  run(work: () => Promise<unknown>): Promise<void>;
}

function explain(error: unknown): string {
  if (!isProblem(error)) return "The server can’t be reached.";
  if (error.code === "unauthorized") return "That is not this server’s secret.";
  if (error.code === "no_operator")
    return "This server has no operator. Start it with OPERATOR_SECRET.";
  return error.message;
}

/** Runs calls to the server. Unlike the game's notice, a failure shows beside what caused it. */
export function useTask(): Task {
  const [running, setRunning] = useState(0);
  const [failure, setFailure] = useState<string>();
  return {
    isBusy: running > 0,
    alert: failure ? <p role="alert">{failure}</p> : null,
    async run(work) {
      setRunning((count) => count + 1);
      setFailure(undefined);
      await work().catch((error) => setFailure(explain(error)));
      setRunning((count) => count - 1);
    },
  };
}
