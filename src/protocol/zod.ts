/**
 * zod, with `.openapi()`. Import it as `* as z`: the `z` that @hono/zod-openapi exports is one
 * object, which keeps all of zod in the Worker, with its messages in 64 languages.
 */

import { extendZodWithOpenApi } from "@asteasolutions/zod-to-openapi";
import { ZodType } from "zod";

// It asks for all of zod, and uses only this.
extendZodWithOpenApi({ ZodType } as Parameters<typeof extendZodWithOpenApi>[0]);

export * from "zod";
