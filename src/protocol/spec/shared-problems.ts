import type { Document, Response } from "./document";

/** Moves each failure that several operations have in common to `components/responses`. */
export function shareProblems(spec: Document): Document {
  const copy = structuredClone(spec);
  const uses = new Map<string, [responses: Record<string, Response>, status: string][]>();
  for (const { responses } of Object.values(copy.paths).flatMap((path) => Object.values(path))) {
    for (const [status, response] of Object.entries(responses)) {
      const name = nameOf(response);
      if (name) uses.set(name, [...(uses.get(name) ?? []), [responses, status]]);
    }
  }
  const shared: Record<string, Response> = {};
  for (const [name, places] of uses) {
    if (places.length === 1) continue;
    for (const [responses, status] of places) {
      shared[name] = { ...responses[status] };
      responses[status] = { $ref: `#/components/responses/${name}` };
    }
  }
  return { ...copy, components: { ...copy.components, responses: shared } };
}

/** Its codes decide all else about a failure, except an example, which is its operation's own. */
function nameOf({ "x-problem-codes": codes, content }: Response): string | undefined {
  if (content?.["application/problem+json"]?.example) return undefined;
  return codes?.join("_or_").replace(/(?:^|_)(.)/g, (_match, first) => first.toUpperCase());
}
