import { z } from "@hono/zod-openapi";
import { Color } from "../pieces";
import { GameUpdate, SeatUpdate } from "../responses";
import { SettingsPatch } from "../settings";
import { NameText } from "../text";
import { GAME, type Operation } from "./operation";

const color = Color.optional().describe("Your colour. By default, the first that is free.");

export const TABLE_OPERATIONS = {
  createGame: {
    method: "post",
    path: "/v1/games",
    tag: "Table",
    summary: "Create a game",
    description:
      "Opens a lobby with you as its host. With a `name` you also take the first seat; without one you host without playing, as a teacher or a chat bot would. Share the game's `id`, and keep the `token` secret.",
    access: "newcomer",
    body: z
      .strictObject({
        name: NameText.optional().describe("Your name, if you play."),
        color,
        settings: SettingsPatch.optional().describe("The settings that differ from the defaults."),
      })
      .refine((body) => body.color === undefined || body.name !== undefined, {
        path: ["color"],
        message: "Only a player has a colour. Give a `name` too, or leave `color` out.",
      })
      .openapi("CreateGameRequest", { description: "A new game, and its host." }),
    status: 201,
    response: SeatUpdate,
    problems: [],
  },
  joinGame: {
    method: "post",
    path: `${GAME}/players`,
    tag: "Table",
    summary: "Join a game",
    description:
      "Takes the next seat clockwise, while the game is in its lobby (R1). No two players may have the same colour, or names that look the same.",
    access: "newcomer",
    body: z
      .strictObject({ name: NameText.describe("Your name, in any script."), color })
      .openapi("JoinGameRequest", { description: "A new player." }),
    status: 201,
    response: SeatUpdate,
    problems: ["game_started", "game_finished", "game_full", "name_taken", "color_taken"],
  },
  startGame: {
    method: "post",
    path: `${GAME}/start`,
    tag: "Table",
    summary: "Start the game",
    description: "The host closes the lobby, with 3 to 6 players, and sculpting begins (R1, R3).",
    access: "seat",
    status: 200,
    response: GameUpdate,
    problems: ["not_host", "game_started", "game_finished", "too_few_players"],
  },
} as const satisfies Record<string, Operation>;
