export {
  type AppClient,
  type AppGameClient,
  type AppUserClient,
  type Client,
  createClient,
  type GameClient,
  type OperatorClient,
  type Seat,
} from "./client.js";
export type { ClientOptions } from "./connection.js";
export { type FoundGame, findGame } from "./find-game.js";
export type { FollowOptions } from "./follow.js";
export type * from "./generated/schema.js";
export type { Input, OperationId, Output } from "./operations.js";
export { isProblem, type Problem, type ProblemCode, ProblemError } from "./problem.js";
export { type CallOptions, randomKey } from "./request.js";
