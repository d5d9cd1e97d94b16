import type { Operation } from "../../protocol/operations/operation";
import { parseParts } from "../../protocol/operations/parse-call";
import type { Context, Middleware } from "../context";
import { orThrow } from "../problem";

/** Holds a request to its operation's schemas, as a socket's action is. Handlers then read `c.req.valid`. */
export function validate(operation: Operation): Middleware {
  const headerNames = Object.keys(operation.request.headers?.shape ?? {});
  return (c, next) => {
    const { req } = c;
    const valid = orThrow(
      parseParts(operation, {
        query: queryOf(c),
        path: req.param(),
        header: Object.fromEntries(headerNames.map((name) => [name, req.header(name)])),
        body: c.get("body"),
      }),
    );
    const { query = {}, path = {}, header = {}, body = {} } = valid;
    req.addValidatedData("query", query);
    req.addValidatedData("param", path);
    req.addValidatedData("header", header);
    req.addValidatedData("json", body);
    // `narrate` changes how a response is told, and not what is asked, so it goes with the caller.
    if ("narrate" in query) c.set("caller", { ...c.get("caller"), narrate: `${query.narrate}` });
    return next();
  };
}

/** A parameter that is sent twice stays a list, which no schema takes. */
function queryOf({ req }: Context): object {
  if (!req.url.includes("?")) return {};
  const entries = Object.entries(req.queries());
  return Object.fromEntries(entries.map(([name, all]) => [name, all.length === 1 ? all[0] : all]));
}
