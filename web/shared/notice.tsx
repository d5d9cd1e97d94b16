import { signal } from "@preact/signals";
import type { JSX } from "preact";

const notice = signal<unknown>(null);

/** Shows what went wrong, in plain words. */
export function showProblem(error: unknown): void {
  notice.value = error;
}

export function Notice(): JSX.Element {
  return <div role="alert">{notice.value instanceof Error && notice.value.message}</div>;
}
