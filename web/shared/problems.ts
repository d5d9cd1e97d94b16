import { isProblem } from "barbarossa";
import { texts } from "./language";

/** The problems that a player can meet here. The server's own `detail` is for programmers. */
const say = () => texts().shared.problems;

export function explain(code: string): string | undefined {
  const byCode: Record<string, string> = say();
  return byCode[code];
}

/** An error of the page's own, whose message is already in the player's language. */
export class PlainError extends Error {}

export function inPlainWords(error: unknown): string {
  if (!isProblem(error)) return error instanceof PlainError ? error.message : say().offline;
  if (error.status >= 500) return say().unavailable;
  return explain(error.problem.errors?.[0]?.code ?? "") ?? explain(error.code) ?? error.message;
}
