import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { bilingual } from "./language";
import { inPlainWords } from "./problems";

const say = bilingual({ dismiss: "OK" }, { dismiss: "知道了" });

const problem = signal<unknown>(null);

export function showProblem(error: unknown): void {
  problem.value = error;
}

/** Runs a task, and tells whether it worked. If not, the player is told why. */
export async function attempt(task: () => Promise<unknown>): Promise<boolean> {
  const earlier = problem.peek();
  try {
    await task();
    if (problem.peek() === earlier) problem.value = null;
    return true;
  } catch (error) {
    problem.value = error;
    return false;
  }
}

export function Notice(): JSX.Element {
  return (
    <div role="alert">
      {problem.value !== null && (
        <div class="notice">
          <p>{inPlainWords(problem.value)}</p>
          <button type="button" onClick={() => showProblem(null)}>
            {say().dismiss}
          </button>
        </div>
      )}
    </div>
  );
}
