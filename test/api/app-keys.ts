import { ok } from "./api";
import { configure } from "./streams";

export const OPERATOR = { token: "the-operators-secret-of-32-characters" };

export const withOperator = () => configure("OPERATOR_SECRET", OPERATOR.token);

/** `as(user, table)` gives the options of a call by that user. Without a user, it is the key alone. */
export async function newApp(name = "League") {
  const { id, key } = await ok("createApp", { ...OPERATOR, body: { name } });
  return appWith(id, key);
}

export function appWith(appId, key) {
  const as = (user, { gameId } = {}) => ({ token: user ? `${key}.${user}` : key, gameId });
  return { appId, key, as };
}
