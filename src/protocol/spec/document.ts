/** The parts of an OpenAPI document that this folder reshapes. */

export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  nullable?: boolean;
  enum?: string[];
  "x-extensible-enum"?: string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  discriminator?: { propertyName: string; mapping: Record<string, string> };
}

export interface Response {
  $ref?: string;
  "x-problem-codes"?: string[];
  content?: Record<string, { schema: Schema; example?: unknown }>;
}

export interface Document {
  openapi: string;
  paths: Record<string, Record<string, { responses: Record<string, Response> }>>;
  webhooks?: object;
  components: { schemas: Record<string, Schema>; responses?: Record<string, Response> };
}
