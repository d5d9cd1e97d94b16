import fc from "fast-check";
import { encode } from "fast-png";
import spec from "../../openapi/openapi.json";

const weighted = (...pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const oddText = fc.oneof(
  fc.constantFrom("", " ", "\0", "a\0b", "\ud800", "x\udc00", "\u202eevil", "\u200b", "\u0301"),
  fc.constantFrom("__proto__", "constructor", "a\r\nb", "İßﬃ", "\ufdfa".repeat(30), "👩‍👩‍👧", "%"),
  fc.constantFrom("'; DROP TABLE log; --", "<b>", "$&", "x".repeat(5000), "😀".repeat(101)),
  fc.string({ unit: "binary" }),
  fc.string({ unit: "grapheme" }),
);
const oddNumber = fc.constantFrom(-1, 0, 0.5, 1e-9, 2 ** 31, 2 ** 53, 1e308, -1e308);
const oddValue = fc.oneof(oddText, oddNumber, fc.jsonValue({ maxDepth: 2 }));
const oddName = fc.oneof(fc.constantFrom("__proto__", "type", "gameId", "toString"), oddText);
const oddHeader = fc.oneof(
  fc.constantFrom("", "-1", "1e99", "Bearer", "Bearer a b", "Basic YTpi", "x".repeat(4000)),
  fc.constantFrom("text/plain", "application/json; charset=utf-16", "multipart/form-data", ",,"),
  fc.string(),
);
const HEADERS = ["Authorization", "Content-Type", "Accept", "Range", "Sec-WebSocket-Protocol"];
const ESCAPES = ["%", "%zz", "%00", "%c0%af", "%ed%a0%80", "%e2%82", "%2f", "%25", "%ff"];
const BROKEN_JSON = ["", "{", "null", "[]", "{}{}", "\ufeff{}", '{"a":1e999}', "[".repeat(5000)];

/** The smallest binary glTF with something to draw: one triangle. */
function model() {
  const text = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        count: 3,
        type: "VEC3",
        min: [0, 0, 0],
        max: [1, 1, 0],
      },
    ],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36 }],
  });
  const json = new TextEncoder().encode(text.padEnd(Math.ceil(text.length / 4) * 4));
  const head = Uint32Array.of(0x46546c67, 2, json.length + 64, json.length, 0x4e4f534a);
  const corners = Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0);
  const parts = [head, json, Uint32Array.of(36, 0x004e4942), corners];
  return Uint8Array.from(parts.flatMap(({ buffer }) => [...new Uint8Array(buffer)]));
}

export const PICTURE = encode({ width: 2, height: 2, data: new Uint8Array(16) });
const file = fc.constantFrom(PICTURE, model());
const brokenFile = fc.oneof(
  fc.uint8Array({ maxLength: 200 }),
  fc.tuple(file, fc.nat()).map(([bytes, at]) => bytes.slice(0, at % bytes.length)),
  fc.tuple(file, fc.nat(), fc.nat(255)).map(([bytes, at, to]) => bytes.with(at % bytes.length, to)),
);

/** What a schema allows. `known` has real values by field name, which get past the guards. */
function allowedBy(schema, known, name) {
  if (known[name]?.length > 0) return fc.constantFrom(...known[name]);
  if (schema.$ref) return allowedBy(spec.components.schemas[schema.$ref.split("/").at(-1)], known);
  const values = schema.enum ?? schema["x-extensible-enum"];
  if (values) return fc.constantFrom(...values);
  const members = schema.anyOf ?? schema.allOf?.slice(0, 1);
  if (members) return fc.oneof(...members.map((each) => allowedBy(each, known)));
  const { type, minimum: min = 0, maximum: max, minLength = 0, maxLength } = schema;
  if (Array.isArray(type)) {
    return fc.oneof(...type.map((each) => allowedBy({ ...schema, type: each }, known)));
  }
  switch (type) {
    case "null":
      return fc.constant(null);
    case "boolean":
      return fc.boolean();
    case "integer":
      return fc.oneof(fc.constant(min), fc.integer({ min, max }));
    case "number":
      return fc.oneof(fc.integer({ min: -5, max: 5 }), fc.double({ min, max, noNaN: true }));
    case "string": {
      if (schema.pattern) return fc.noBias(fc.stringMatching(new RegExp(schema.pattern)));
      const plain = fc.stringMatching(/^[a-z]{4,12}$/).map((text) => text.slice(0, maxLength));
      return weighted([3, plain], [1, fc.string({ minLength, maxLength })]);
    }
    case "array": {
      const lengths = { minLength: schema.minItems ?? 0, maxLength: schema.maxItems };
      return fc.array(allowedBy(schema.items, known), lengths);
    }
    case "object": {
      const fields = Object.entries(schema.properties);
      const shape = fields.map(([key, field]) => [key, allowedBy(field, known, key)]);
      return fc.record(Object.fromEntries(shape), { requiredKeys: schema.required ?? [] });
    }
    default:
      throw new Error(`Teach allowedBy this kind of schema: ${JSON.stringify(schema)}`);
  }
}

/** A request that fits the spec, as `{params, query, headers, body, raw}`. */
export function validRequest({ parameters = [], requestBody }, known) {
  const part = (place) => {
    const here = parameters.filter((parameter) => parameter.in === place);
    const properties = Object.fromEntries(here.map(({ name, schema }) => [name, schema]));
    const required = here.filter((parameter) => parameter.required).map(({ name }) => name);
    return allowedBy({ type: "object", properties, required }, known);
  };
  const json = requestBody?.content["application/json"];
  return fc.record({
    params: part("path"),
    query: part("query"),
    headers: part("header"),
    ...(requestBody && (json ? { body: allowedBy(json.schema, known) } : { raw: file })),
  });
}

/** Every way to spoil one place in a JSON value, however deep. */
function spoiled(value) {
  if (typeof value === "string") return weighted([3, oddText], [1, oddValue]);
  if (typeof value === "number") return fc.oneof(oddNumber, oddValue);
  if (value === null || typeof value !== "object") return oddValue;
  if (Array.isArray(value)) return fc.oneof(oddValue, fc.array(oddValue, { maxLength: 3 }));
  // A computed key makes even `__proto__` an ordinary field.
  const set = (key, to) => ({ ...value, [key]: to });
  return fc.oneof(
    fc.tuple(oddName, oddValue).map(([key, to]) => set(key, to)),
    ...Object.keys(value).map((key) =>
      weighted([4, spoiled(value[key])], [1, fc.constant(undefined)]).map((to) => set(key, to)),
    ),
  );
}

/** A valid request with one fault, so that no earlier check hides it. Some faults are harmless. */
export function brokenRequest(operation, known) {
  const namesIn = (place) =>
    (operation.parameters ?? []).filter((each) => each.in === place).map(({ name }) => name);
  return validRequest(operation, known).chain((request) => {
    const swap = (part, names, values) =>
      fc
        .tuple(fc.constantFrom(...names), values)
        .map(([name, value]) => ({ [part]: { ...request[part], [name]: value } }));
    const inUrl = fc.oneof(oddText, oddNumber).map((value) => `${value}`.toWellFormed());
    // An empty segment or a dot would name another route.
    const segment = inUrl.filter((text) => !/^\.{0,2}$/.test(text));
    const escapes = fc.constantFrom(...ESCAPES);
    const [inPath, inQuery] = [namesIn("path"), [...namesIn("query"), "__proto__"]];
    const faults = [
      swap("headers", [...namesIn("header"), ...HEADERS], oddHeader),
      swap("query", inQuery, inUrl),
      swap("unescaped", [...inPath, ...inQuery], escapes),
    ];
    if (inPath.length > 0) faults.push(swap("params", inPath, segment));
    if (operation.method !== "get") {
      const raw = fc.oneof(fc.constantFrom(...BROKEN_JSON), fc.uint8Array());
      faults.push(fc.record({ raw }));
    }
    const content = request.raw ? { raw: brokenFile } : { body: spoiled(request.body) };
    const share = operation.requestBody ? 2 : 0;
    return weighted([1, fc.oneof(...faults)], [share, fc.record(content)]).map((fault) => ({
      ...request,
      ...fault,
    }));
  });
}
