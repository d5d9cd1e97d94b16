import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import spec from "../../openapi/openapi.json";
import spec30 from "../../openapi/openapi-3.0.json";

const { schemas } = spec.components;
const withSharedFailures = (_key, node) =>
  spec.components.responses[node?.$ref?.replace("#/components/responses/", "")] ?? node;
const operations = Object.values(
  JSON.parse(JSON.stringify({ ...spec.paths, ...spec.webhooks }), withSharedFailures),
).flatMap(Object.values);
const namesOf = (things) => things.map((thing) => thing.operationId ?? thing[0]);

// Without ajv's discriminator option, a union is checked as any plain validator would check it.
const ajv = addFormats(new Ajv({ strict: false, inlineRefs: false, logger: false }));
ajv.addSchema({ components: spec.components }, "spec");
const faultsOf = ($ref, body) => (ajv.validate(`spec${$ref}`, body) ? null : ajv.errorsText());

function bodiesOf({ operationId, requestBody, responses }) {
  return Object.entries({ request: requestBody, ...responses }).flatMap(([kind, body]) =>
    Object.values(body?.content ?? {})
      .filter(({ schema }) => schema.format !== "binary")
      .map((media) => ({
        label: `${operationId} ${kind}`,
        isProblem: Number(kind) >= 400,
        ...media,
      })),
  );
}
const bodies = operations.flatMap(bodiesOf);

test("every operation has its summary, description, tag, security and described parameters", () => {
  const isWhole = ({ summary, description, tags, security, parameters = [], responses }) =>
    summary &&
    description &&
    tags.length === 1 &&
    security &&
    [...parameters, ...Object.values(responses)].every((each) => each.description);
  expect(namesOf(operations.filter((operation) => !isWhole(operation)))).toEqual([]);
});

test("what the server posts is under `webhooks`", () => {
  expect(Object.keys(spec.webhooks)).toEqual([
    "webhook.verify",
    "game.updated",
    "app.game.updated",
    "app.game.deleted",
  ]);
  expect(Object.keys(spec.paths).filter((path) => !/^\/(v1\/|health$)/.test(path))).toEqual([]);
});

test("every body is a named schema, and every schema and field is described", () => {
  expect(bodies.filter(({ schema }) => !schema.$ref)).toEqual([]);
  const fields = Object.entries(schemas).flatMap(([name, schema]) =>
    Object.entries(schema.properties ?? {}).map(([field, inner]) => [`${name}.${field}`, inner]),
  );
  expect(
    namesOf([...Object.entries(schemas), ...fields].filter(([, each]) => !each.description)),
  ).toEqual([]);
  expect(
    namesOf(fields.filter(([, field]) => field.properties ?? field.items?.properties)),
  ).toEqual([]);
});

test("every union has named members, all of them mapped", () => {
  const unions = Object.values(schemas).filter(({ oneOf }) => oneOf?.length > 1);
  expect(unions).toHaveLength(2);
  for (const { oneOf, discriminator } of unions) {
    expect(Object.values(discriminator.mapping).sort()).toEqual(
      oneOf.map(({ $ref }) => $ref).sort(),
    );
  }
});

test("every request and success has an example, and every example is valid", () => {
  expect(
    bodies.filter((body) => !body.isProblem && !body.example).map(({ label }) => label),
  ).toEqual([]);
  for (const { label, schema, example } of bodies.filter((body) => body.example)) {
    expect(faultsOf(schema.$ref, example), label).toBeNull();
  }
});

test("a later server's fields, events, actions and codes fit today's schemas", () => {
  const find = (label) => bodies.find((body) => body.label === label);
  const grown = (body) =>
    JSON.parse(JSON.stringify(body), (_key, node) =>
      node?.constructor === Object ? { ...node, later: "new" } : node,
    );
  for (const { label, schema, example } of bodies) {
    if (example && !label.endsWith("request"))
      expect(faultsOf(schema.$ref, grown(example)), label).toBeNull();
  }

  const { schema, example } = find("rollDie 200");
  const update = structuredClone(example);
  update.events.push({ seq: 99, at: example.game.serverTime, byClock: false, type: "clay_dried" });
  update.game.you.legalActions.push({ operationId: "wetClay" });
  expect(faultsOf(schema.$ref, update)).toBeNull();
  const problem = find("rollDie 409");
  expect(faultsOf(problem.schema.$ref, { ...problem.example, code: "clay_too_dry" })).toBeNull();

  // A known event that is malformed is still caught.
  update.events.at(-1).type = "die_rolled";
  expect(faultsOf(schema.$ref, update)).not.toBeNull();
});

test("the 3.0 spec has every operation, and nothing that its generators stumble on", () => {
  const idsIn = ({ paths }) => namesOf(Object.values(paths).flatMap(Object.values));
  expect(idsIn(spec30)).toEqual(idsIn(spec));
  expect(JSON.stringify(spec30)).not.toMatch(/"(oneOf|anyOf|not|const|discriminator)":|"type":\[/);
  for (const { properties, required = [] } of Object.values(spec30.components.schemas)) {
    expect(required.filter((field) => properties[field].nullable)).toEqual([]);
  }
});

test.each(["GameEvent", "Waiting"])("in the 3.0 spec, %s has each member's fields", (name) => {
  const merged = spec30.components.schemas[name];
  // What is left of a field when null is set aside, and an enum is taken for a string.
  const typeOf = ({ $ref, anyOf, allOf, type, items }) => {
    if (anyOf ?? allOf) return typeOf((anyOf ?? allOf)[0]);
    if ($ref) return schemas[$ref.split("/").pop()].type === "string" ? "string" : $ref;
    return items ? [typeOf(items)] : [type].flat()[0];
  };
  for (const { $ref } of schemas[name].oneOf) {
    const { properties, required } = schemas[$ref.split("/").pop()];
    expect(required, $ref).toEqual(expect.arrayContaining(merged.required));
    for (const [field, schema] of Object.entries(properties)) {
      expect(typeOf(merged.properties[field]), `${$ref} ${field}`).toEqual(typeOf(schema));
    }
  }
  expect(merged.properties[schemas[name].discriminator.propertyName].enum).toBeUndefined();
});

test("llms.txt answers every kind of waiting, with requests that the spec has", () => {
  const text = readFileSync("web/public/llms.txt", "utf8");
  for (const kind of schemas.WaitingKind.enum) expect(text).toContain(`\n| \`${kind}\` |`);

  const requests = [...text.matchAll(/`(GET|POST) ([^\s?`]+)(?:\?([^\s`]+))?(?: (\{.+?\}))?`/g)];
  expect(requests).toHaveLength(text.match(/\b(GET|POST|PUT|PATCH|DELETE) /g).length);
  for (const [request, method, path, query, body] of requests) {
    const route = path.startsWith("/v1") ? path : `/v1/games/{gameId}${path}`;
    const operation = spec.paths[route]?.[method.toLowerCase()];
    expect(operation, request).toBeDefined();
    for (const [name, value] of new URLSearchParams(query)) {
      const { schema } = operation.parameters.find((each) => each.name === name);
      const typed = ["integer", "boolean"].includes(schema.type) ? JSON.parse(value) : value;
      expect(ajv.validate({ ...schema, components: spec.components }, typed), request).toBe(true);
    }
    const $ref = operation.requestBody?.content["application/json"].schema.$ref;
    if ($ref || body) expect(faultsOf($ref, JSON.parse(body)), request).toBeNull();
  }
});
