import type { Context as HonoContext } from "hono";
import type { Env } from "../room/env";

export interface AppEnv {
  Bindings: Env;
}

export type Context = HonoContext<AppEnv>;
