import type { ClientOptions } from "./connection.js";
import { type FollowOptions, follow } from "./follow.js";
import { ROUTES } from "./generated/routes.js";
import type { GameUpdate, SeatUpdate } from "./generated/schema.js";
import type { Input, OperationId, Output } from "./operations.js";
import { type CallOptions, request } from "./request.js";

type Method<Id extends OperationId, Result = Output<Id>> =
  object extends Input<Id>
    ? (input?: Input<Id>, options?: CallOptions) => Promise<Result>
    : (input: Input<Id>, options?: CallOptions) => Promise<Result>;

/** Operations that are not plain calls on one game. */
const APART = [
  "createGame",
  "joinGame",
  "findMatch",
  "listGames",
  "rematch",
  "streamGame",
  "openSocket",
  "getMedia",
  "listWords",
  "getHealth",
] as const;

export type GameOperationId = Exclude<OperationId, (typeof APART)[number]>;

/** One game, with a method for each of its operations, named as in the spec. */
export type GameClient = { readonly [Id in GameOperationId]: Method<Id> } & {
  readonly gameId: string;
  /** Gives you your seat in the next game. */
  rematch(options?: CallOptions): Promise<Seat>;
  /**
   * Yields the game at once, and again at every change, through any number of reconnects. Each
   * event comes once and in order. It goes on after the end, for `nextGameId`, until you break.
   *
   * @example
   * for await (const { events, game } of seat.follow()) draw(game);
   */
  follow(options?: FollowOptions): AsyncGenerator<GameUpdate, void>;
};

/** A game that you have just been given a seat in. Keep `gameId` and `token` to come back. */
export type Seat = GameClient & { readonly token: string; readonly playerId: string | null };

export interface Client {
  readonly createGame: Method<"createGame", Seat>;
  joinGame(gameId: string, input: Input<"joinGame">, options?: CallOptions): Promise<Seat>;
  /** Seats you with strangers, or with bots if none come. */
  readonly findMatch: Method<"findMatch", Seat>;
  readonly listGames: Method<"listGames">;
  readonly listWords: Method<"listWords">;
  /** Returns to a seat, or without a token, watches. It sends no request. */
  game(gameId: string, token?: string): GameClient;
}

/**
 * @example
 * const client = createClient({ baseUrl: "http://127.0.0.1:8787" });
 * const ada = await client.createGame({ name: "Ada" });
 * const ben = await client.joinGame(ada.gameId, { name: "Ben" });
 */
export function createClient(server: ClientOptions): Client {
  function game(gameId: string, token?: string): GameClient {
    const connection = { ...server, token };
    const methods = (Object.keys(ROUTES) as OperationId[])
      .filter((id) => !APART.some((apart) => apart === id))
      .map((id) => [
        id,
        (input?: object, options?: CallOptions) =>
          request(connection, id, { ...input, gameId }, options),
      ]);
    const own: Pick<GameClient, "gameId" | "rematch" | "follow"> = {
      gameId,
      rematch: (options) => seated(request(connection, "rematch", { gameId }, options)),
      follow: (options) => follow(connection, gameId, options),
    };
    return { ...Object.fromEntries(methods), ...own };
  }

  async function seated(granted: Promise<SeatUpdate>): Promise<Seat> {
    const { token, playerId, game: table } = await granted;
    return { ...game(table.id, token), token, playerId };
  }

  return {
    game,
    listWords: (input, options) => request(server, "listWords", { ...input }, options),
    listGames: (input, options) => request(server, "listGames", { ...input }, options),
    findMatch: (input, options) => seated(request(server, "findMatch", { ...input }, options)),
    createGame: (input, options) => seated(request(server, "createGame", { ...input }, options)),
    joinGame: (gameId, input, options) =>
      seated(request(server, "joinGame", { ...input, gameId }, options)),
  };
}
