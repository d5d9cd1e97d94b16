import { BODIES } from "../bodies";
import { OPERATIONS } from "../operations";
import type { Operation } from "../operations/operation";

/** The operations, with the schema in place of each response's name. */
export const WHOLE_OPERATIONS: Record<string, Operation> = Object.fromEntries(
  Object.entries<Operation>(OPERATIONS).map(([id, operation]) => {
    const responses = Object.entries(operation.responses).map(([status, each]) => [
      status,
      whole(each),
    ]);
    return [id, { ...operation, responses: Object.fromEntries(responses) }];
  }),
);

type Response = Operation["responses"][number];

function whole({ bodyName, ...response }: Response): Response {
  const [type] = Object.keys(response.content ?? {});
  return bodyName && type
    ? { ...response, content: { [type]: { schema: BODIES[bodyName] } } }
    : response;
}
