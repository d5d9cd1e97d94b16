import Ajv from "ajv/dist/2020";
import addFormats from "ajv-formats";
import spec from "../../openapi/openapi.json";
import spec30 from "../../openapi/openapi-3.0.json";

const PROBLEM = "#/components/schemas/Problem";

const operations = new Map(
  Object.entries(spec.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId, responses }]) => [
      operationId,
      { method: method.toUpperCase(), path, responses },
    ]),
  ),
);

/** The spec leaves room to grow. Here, anything that it doesn't declare may be a leak. */
function close(_key, schema) {
  // ajv works the mapping out for itself, and refuses to be given one.
  if (schema?.discriminator) {
    const { propertyName } = schema.discriminator;
    const oneOf = schema.oneOf.filter(({ $ref }) => !$ref.endsWith("/UnknownEvent"));
    return { type: "object", oneOf, discriminator: { propertyName } };
  }
  if (schema?.["x-extensible-enum"]) return { enum: schema["x-extensible-enum"] };
  const isObject = [schema?.type].flat().includes("object");
  return isObject ? { additionalProperties: false, ...schema } : schema;
}

/** Generators read `nullable` beside a reference as "or null". ajv wants a type there. */
function close30(key, schema) {
  if (schema?.allOf && schema.nullable) return { anyOf: [{ type: "null" }, ...schema.allOf] };
  return close(key, schema);
}

// ajv compiles a component when it is first needed, so a test file pays only for what it uses.
const ajv = new Ajv({
  strict: false,
  discriminator: true,
  inlineRefs: false,
  meta: false,
  validateSchema: false,
  code: { optimize: false },
});
addFormats(ajv);
ajv.addSchema({ components: JSON.parse(JSON.stringify(spec.components), close) }, "spec");
ajv.addSchema({ components: JSON.parse(JSON.stringify(spec30.components), close30) }, "spec-3.0");

export function operationOf(operationId) {
  const operation = operations.get(operationId);
  if (!operation) throw new Error(`The spec has no operation ${operationId}`);
  return operation;
}

/** Throws unless the spec declares this status, content type, problem code and every field. */
export function checkResponse(operationId, response) {
  const { status, headers, body } = response;
  const label = `${operationId} answered ${status}`;
  const listed = operationOf(operationId).responses[status];
  const declared = listed?.$ref ? spec.components.responses[listed.$ref.split("/").pop()] : listed;
  if (!declared) throw new Error(`${label}, an undeclared status: ${JSON.stringify(body)}`);

  if (!declared.content && body.length === 0) return;
  const type = headers.get("Content-Type");
  const content = declared.content?.[type];
  if (!content) throw new Error(`${label} with an undeclared content type: ${type}`);
  if (content.schema.format === "binary") return;
  checkBody(label, content.schema.$ref, response);
  if (status >= 400 && !declared["x-problem-codes"].includes(body.code)) {
    throw new Error(`${label} with an undeclared problem code: ${body.code}`);
  }
}

/** For a request that reaches no operation, which must still get a problem. */
export function checkProblem(response) {
  const label = `An unknown route answered ${response.status}`;
  const type = response.headers.get("Content-Type");
  if (type !== "application/problem+json") throw new Error(`${label} as ${type}`);
  checkBody(label, PROBLEM, response);
}

/** Parses a stream's message, which must fit the spec's schema of that name. */
export function parseMessage(schema, json) {
  const body = JSON.parse(json);
  checkBody(`A stream sent a ${schema}`, `#/components/schemas/${schema}`, { body });
  return body;
}

function checkBody(label, ref, { status, body }) {
  for (const name of ["spec", "spec-3.0"]) {
    const validate = ajv.getSchema(name + ref);
    if (validate(body)) continue;
    const faults = validate.errors.map(({ instancePath, message, params }) =>
      params.additionalProperty
        ? `undeclared field ${instancePath}/${params.additionalProperty}`
        : `${instancePath} ${message}`,
    );
    throw new Error(`${label} against the ${name}: ${faults.join("; ")}`);
  }
  if (ref === PROBLEM && body.status !== status) {
    throw new Error(`${label}, but its body says ${body.status}`);
  }
}
