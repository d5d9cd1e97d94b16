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

const APP_CALLS = ["listAppGames", "setAppWebhook", "getAppWebhook", "removeAppWebhook"] as const;
const OPERATOR_CALLS = [
  "listReports",
  "dismissReport",
  "createApp",
  "listApps",
  "replaceAppKey",
  "removeApp",
] as const;

type Methods<Id extends OperationId> = { readonly [Each in Id]: Method<Each> };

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
  "getServer",
  ...APP_CALLS,
  ...OPERATOR_CALLS,
] as const;

export type GameOperationId = Exclude<OperationId, (typeof APART)[number]>;

/** One game, with a method for each of its operations, named as in the spec. */
export type GameClient = Methods<GameOperationId> & {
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

/** The ways to come by a seat. */
export interface Seating {
  readonly createGame: Method<"createGame", Seat>;
  joinGame(gameId: string, input: Input<"joinGame">, options?: CallOptions): Promise<Seat>;
  /** Seats you with strangers, or with bots if none come. */
  readonly findMatch: Method<"findMatch", Seat>;
  readonly listGames: Method<"listGames">;
}

export interface Client extends Seating {
  readonly listWords: Method<"listWords">;
  readonly getServer: Method<"getServer">;
  /** Returns to a seat, or without a token, watches. It sends no request. */
  game(gameId: string, token?: string): GameClient;
  /**
   * Acts for a service with many users, by the key that the server's operator gave it.
   *
   * @example
   * await client.app(key).as("user-7").game(gameId).rollDie();
   */
  app(key: string): AppClient;
  operator(secret: string): OperatorClient;
}

/** A seat that an app's key reaches. To `follow` a game takes the seat's token. */
export type AppGameClient = Omit<GameClient, "follow">;

export interface AppUserClient extends Seating, Methods<"listAppGames"> {
  /** This user's seat in a game. It sends no request. */
  game(gameId: string): AppGameClient;
}

export interface AppClient extends Methods<(typeof APP_CALLS)[number]> {
  /** `user` is your own id for a person: 1 to 128 letters, digits, `-` or `_`. */
  as(user: string): AppUserClient;
  /** Hosts a game without playing. */
  readonly createGame: Method<"createGame", Seat>;
  /** The host's seat in a game that `createGame` made here. It sends no request. */
  game(gameId: string): AppGameClient;
}

export interface OperatorClient extends Methods<(typeof OPERATOR_CALLS)[number]> {
  /** Reads as a spectator, and may `withdrawContent`, `removePlayer`, `endGame` and `deleteGame`. */
  game(gameId: string): GameClient;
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
    const ids = (Object.keys(ROUTES) as OperationId[]).filter(
      (id) => !APART.some((apart) => apart === id),
    );
    const own: Pick<GameClient, "gameId" | "rematch" | "follow"> = {
      gameId,
      rematch: (options) => seated(request(connection, "rematch", { gameId }, options)),
      follow: (options) => follow(connection, gameId, options),
    };
    return { ...methods(ids as GameOperationId[], token, { gameId }), ...own };
  }

  async function seated(granted: Promise<SeatUpdate>): Promise<Seat> {
    const { token, playerId, game: table } = await granted;
    return { ...game(table.id, token), token, playerId };
  }

  function methods<Id extends OperationId>(
    ids: readonly Id[],
    token?: string,
    fixed?: object,
  ): Methods<Id> {
    const entries = ids.map((id) => [
      id,
      (input?: object, options?: CallOptions) =>
        request({ ...server, token }, id, { ...input, ...fixed }, options),
    ]);
    return Object.fromEntries(entries);
  }

  function seating(token?: string): Seating {
    const connection = { ...server, token };
    return {
      ...methods(["listGames"], token),
      findMatch: (input, options) =>
        seated(request(connection, "findMatch", { ...input }, options)),
      createGame: (input, options) =>
        seated(request(connection, "createGame", { ...input }, options)),
      joinGame: (gameId, input, options) =>
        seated(request(connection, "joinGame", { ...input, gameId }, options)),
    };
  }

  function appUser(key: string, user: string): AppUserClient {
    // Otherwise a missing id would become the user "undefined", whom everyone shares.
    if (typeof user !== "string" || !/^[\w-]{1,128}$/.test(user))
      throw new TypeError("A user's id must be text of 1 to 128 letters, digits, - or _");
    const token = `${key}.${user}`;
    return {
      ...seating(token),
      ...methods(["listAppGames"], token),
      game: (id) => game(id, token),
    };
  }

  return {
    ...seating(),
    ...methods(["listWords", "getServer"]),
    game,
    app: (key) => ({
      ...methods(APP_CALLS, key),
      as: (user) => appUser(key, user),
      createGame: seating(key).createGame,
      game: (id) => game(id, key),
    }),
    operator: (secret) => ({ ...methods(OPERATOR_CALLS, secret), game: (id) => game(id, secret) }),
  };
}
