import { isProblem } from "barbarossa";
import { texts } from "./language";
import { inPlainWords, PlainError } from "./problems";

const say = () => texts().shared.fieldProblem;

/** The field that a refusal is about, where it has no `errors` to say so. */
const FIELDS: Record<string, string> = {
  name_taken: "name",
  color_taken: "color",
  too_many_players: "maxPlayers",
};

/** Awaits a request. If one of its fields is refused, the problem begins with that field's label. */
export async function namingFields<Result>(
  labels: Record<string, string>,
  request: Promise<Result>,
): Promise<Result> {
  try {
    return await request;
  } catch (error) {
    if (!isProblem(error)) throw error;
    const steps = error.problem.errors?.[0]?.pointer.split("/");
    // One item of a list, such as `/aliases/0`, goes by the list's label.
    const field = steps?.findLast((step) => !/^\d+$/.test(step)) ?? FIELDS[error.code];
    const label = labels[field ?? ""];
    throw label ? new PlainError(say().about(label, inPlainWords(error))) : error;
  }
}
