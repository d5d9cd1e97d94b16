import { PlayerId } from "../ids";
import { Color } from "../pieces";
import { SettingsPatch } from "../settings";
import { LabelText, MessageText, NameText } from "../text";
import * as z from "../zod";
import { defineOperation, json } from "./operation";
import {
  CREATE_SECRET,
  GAME,
  GameParams,
  jsonBody,
  NewcomerHeaders,
  SeatHeaders,
  ViewQuery,
  WRITE,
} from "./request";

const color = Color.optional().describe("Your colour. By default, the first that is free.");

export const TABLE_OPERATIONS = {
  createGame: defineOperation({
    method: "post",
    path: "/v1/games",
    tag: "Table",
    summary: "Create a game",
    description:
      "Opens a lobby with you as its host. With a `name` you also take the first seat; without one you host without playing, as a teacher or a chat bot would. Share the game's `id`, and keep the `token` secret.",
    access: "newcomer",
    request: {
      query: ViewQuery,
      headers: NewcomerHeaders.extend(CREATE_SECRET),
      body: jsonBody(
        z
          .strictObject({
            name: NameText.optional().describe("Your name, if you play."),
            color,
            settings: SettingsPatch.optional().describe(
              "The settings that differ from the defaults.",
            ),
            label: LabelText.optional().describe(
              "For an app: your own name for the table, such as a chat's id. Only your app sees it, and a rematch keeps it.",
            ),
          })
          .refine((body) => body.color === undefined || body.name !== undefined, {
            path: ["color"],
            message: "Only a player has a colour. Give a `name` too, or leave `color` out.",
          })
          .openapi("CreateGameRequest", { description: "A new game, and its host." }),
      ),
    },
    responses: { 201: json("SeatUpdate") },
    problems: ["create_secret_required"],
  }),
  joinGame: defineOperation({
    method: "post",
    path: `${GAME}/players`,
    tag: "Table",
    summary: "Join a game",
    description:
      "Takes the next seat clockwise, while the game is in its lobby (R1). No two players may have the same colour, or names that look the same.",
    access: "newcomer",
    request: {
      ...WRITE,
      headers: NewcomerHeaders,
      body: jsonBody(
        z
          .strictObject({
            name: NameText.describe("Your name, in any script."),
            color,
            joinCode: z
              .string()
              .max(32)
              .optional()
              .describe("The code, if the game has one. Any case, spaces and punctuation will do."),
          })
          .openapi("JoinGameRequest", { description: "A new player." }),
      ),
    },
    responses: { 201: json("SeatUpdate") },
    problems: [
      "game_started",
      "game_finished",
      "game_full",
      "name_taken",
      "color_taken",
      "join_code_required",
      "network_barred",
    ],
  }),
  updateSettings: defineOperation({
    method: "patch",
    path: `${GAME}/settings`,
    tag: "Table",
    summary: "Change the settings",
    description: "The host changes some of the house rules, while the game is in its lobby.",
    access: "seat",
    request: {
      ...WRITE,
      body: jsonBody(SettingsPatch),
    },
    responses: { 200: json("GameUpdate") },
    problems: [
      "not_host",
      "game_started",
      "game_finished",
      "too_many_players",
      "edit_limit_reached",
    ],
  }),
  removePlayer: defineOperation({
    byOperator: true,
    method: "delete",
    path: `${GAME}/players/{playerId}`,
    tag: "Table",
    summary: "Leave, or remove a player",
    description:
      "Anyone may leave, and the host may remove anyone. At a matched table, naming someone else is a public consent, and it takes all the other people, two at least (R33). Before play the seat and its sculptures go; during play the sculptures stay and the score freezes. With too few players left, the game is abandoned (R23). The player's token stops working.",
    access: "seat",
    request: {
      ...WRITE,
      params: GameParams.extend({ playerId: PlayerId.describe("Yourself, or as host, anyone.") }),
    },
    responses: { 200: json("GameUpdate") },
    problems: [
      "not_host",
      "player_not_found",
      "game_finished",
      "too_few_players",
      "edit_limit_reached",
    ],
  }),
  startGame: defineOperation({
    method: "post",
    path: `${GAME}/start`,
    tag: "Table",
    summary: "Start the game",
    description:
      "The host closes the lobby, with 3 to 6 players, and sculpting begins (R1, R3). While the host is away, any player may (R34).",
    access: "seat",
    request: WRITE,
    responses: { 200: json("GameUpdate") },
    problems: ["not_host", "game_started", "game_finished", "too_few_players"],
  }),
  setClock: defineOperation({
    method: "put",
    path: `${GAME}/clock`,
    tag: "Table",
    summary: "Stop or start the clocks",
    description:
      "The host may stop the clocks, and anyone may start them again, which gives the pending decision a fresh clock. Lightning windows close regardless (R24, R25).",
    access: "seat",
    request: {
      ...WRITE,
      body: jsonBody(
        z
          .strictObject({
            running: z.boolean().describe("True to start them, false to stop them."),
          })
          .openapi("SetClockRequest", { description: "The state to put the clocks in." }),
      ),
    },
    responses: { 200: json("GameUpdate") },
    problems: ["not_host", "not_playing", "game_finished", "clock_unchanged", "edit_limit_reached"],
  }),
  rematch: defineOperation({
    method: "post",
    path: `${GAME}/rematch`,
    tag: "Table",
    summary: "Play again",
    description:
      "After the end, gives you a seat and a token in the next game, which has the same settings and fresh dice. The first call opens it and hosts it, later ones join it, and a repeat gives the same seat. If you have left the next game's lobby, it seats you again. A host who doesn't play hosts the next game too. The answer's `events` and `game` are the next game's; spectators follow `nextGameId`.",
    access: "seat",
    request: {
      ...WRITE,
      headers: SeatHeaders.extend(CREATE_SECRET),
    },
    responses: { 201: json("SeatUpdate") },
    problems: [
      "create_secret_required",
      "game_not_finished",
      "game_started",
      "game_finished",
      "game_full",
      "name_taken",
    ],
  }),
  sendMessage: defineOperation({
    method: "post",
    path: `${GAME}/messages`,
    tag: "Table",
    summary: "Send a chat message",
    description:
      "Any seat may, in any phase, and everyone reads it as a `message_sent` event. It changes no clock and no `waiting.id` (R26).",
    access: "seat",
    request: {
      ...WRITE,
      body: jsonBody(
        z
          .strictObject({ text: MessageText.describe("The message, as plain text.") })
          .openapi("SendMessageRequest", { description: "A chat message." }),
      ),
    },
    responses: { 201: json("MessageUpdate") },
    problems: ["chat_disabled", "message_limit_reached"],
  }),
  recoverSeat: defineOperation({
    method: "post",
    path: `${GAME}/players/{playerId}/token`,
    tag: "Table",
    summary: "Recover a seat",
    description:
      "Gives a seat a new token, and ends the old one. A seat may always do this for itself. With `seatRecovery`, a seat that has been silent for a minute can be recovered by a host who doesn't play, or by the calls of two other people, of whom the last gets the token. Whoever holds the token sees that seat's secrets. A repeat with the same Idempotency-Key gives the token again, until it is first used (R30).",
    access: "seat",
    request: {
      ...WRITE,
      params: GameParams.extend({ playerId: PlayerId.describe("Whose seat.") }),
    },
    responses: { 200: json("RecoveryUpdate") },
    problems: [
      "recovery_disabled",
      "player_not_found",
      "game_finished",
      "seat_in_use",
      "too_few_players",
      "edit_limit_reached",
    ],
  }),
  replaceToken: defineOperation({
    method: "post",
    path: `${GAME}/token`,
    tag: "Table",
    summary: "Replace your token",
    description:
      "Gives your seat a new token, and ends the old one, for instance after it has leaked. It is `recoverSeat` for your own seat, and also works for a host who doesn't play. A repeat with the same Idempotency-Key gives the token again, until it is first used (R30).",
    access: "seat",
    request: WRITE,
    responses: { 200: json("TokenUpdate") },
    problems: ["game_finished", "edit_limit_reached"],
  }),
};
