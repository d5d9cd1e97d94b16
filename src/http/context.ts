import type { Context as HonoContext } from "hono";
import type { Call, OperationId } from "../protocol/operations";
import type { Refusal } from "../protocol/problems";
import type { Env } from "../room/env";

export interface AppEnv {
  Bindings: Env;
}

export type Context = HonoContext<AppEnv>;

/** A request that has passed its operation's schemas. */
export interface Valid<Id extends OperationId = OperationId> {
  readonly call: Call<Id>;
  readonly headers: {
    readonly "Idempotency-Key"?: string;
    readonly "Create-Secret"?: string;
    readonly "Last-Event-ID"?: number;
  };
}

export type Handler<Id extends OperationId> = (
  c: Context,
  valid: Valid<Id>,
) => Promise<Response | Refusal> | Response | Refusal;
