import type { KnownProblemCode } from "./generated/routes.js";
import type { Problem } from "./generated/schema.js";

/** Later servers may add codes, so any string is possible; the known ones are suggested. */
export type ProblemCode = KnownProblemCode | (string & {});

/**
 * The server's refusal of a request.
 *
 * @example
 * try {
 *   await seat.throwLightning();
 * } catch (error) {
 *   if (!isProblem(error, "lightning_locked")) throw error;
 * }
 */
export class ProblemError extends Error {
  override readonly name = "ProblemError";
  readonly code: ProblemCode;
  readonly status: number;
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
    this.problem = problem;
  }
}

/** Whether an error is a refusal, and if codes are given, one of those. */
export function isProblem(error: unknown, ...codes: ProblemCode[]): error is ProblemError {
  return error instanceof ProblemError && (codes.length === 0 || codes.includes(error.code));
}

/** A proxy on the way may answer in HTML; its status is then all that there is to go by. */
export async function problemIn(response: Response): Promise<ProblemError> {
  const { status, headers } = response;
  if (headers.get("Content-Type")?.startsWith("application/problem+json")) {
    return new ProblemError((await response.json()) as Problem);
  }
  await response.body?.cancel();
  return new ProblemError({
    type: "about:blank",
    title: response.statusText,
    status,
    code: "unexpected_response",
    detail: `The answer was HTTP ${status}, and not from a Barbarossa server. Check the URL.`,
    requestId: "",
  });
}
