import { TableLanguage } from "../languages";
import { LIMITS } from "../limits";
import { NameText } from "../text";
import * as z from "../zod";
import { defineOperation, json } from "./operation";
import { CREATE_SECRET, GAME, jsonBody, NewcomerHeaders, ViewQuery, WRITE } from "./request";

const language = TableLanguage.optional().describe(
  "A tag such as `en`, the default, or `zh-TW`. A near one finds the closest deck's.",
);

/** Finding someone to play with. */
export const FINDING_OPERATIONS = {
  addBots: defineOperation({
    method: "post",
    path: `${GAME}/bots`,
    tag: "Table",
    summary: "Add bots",
    description:
      "The host seats bots in the lobby. The server plays them, from what their own seats can see. `removePlayer` takes one away (R32). While the host is away, any player may add them (R34).",
    access: "seat",
    request: {
      ...WRITE,
      body: jsonBody(
        z
          .strictObject({ count: z.int().min(1).max(6).optional().describe("1 by default.") })
          .openapi("AddBotsRequest", { description: "How many bots to seat." }),
      ),
    },
    responses: { 201: json("BotsUpdate") },
    problems: ["not_host", "game_started", "game_finished", "game_full"],
  }),
  listGames: defineOperation({
    method: "get",
    path: "/v1/games",
    tag: "Table",
    summary: "List open tables",
    description: `Up to ${LIMITS.listedGames} \`listed\` lobbies that have a free seat, and someone present or lately active. It may be a few seconds behind, so \`joinGame\` can still refuse.`,
    access: "anyone",
    request: { query: z.strictObject({ language }), headers: z.object(CREATE_SECRET) },
    responses: { 200: json("OpenGameList") },
    problems: ["create_secret_required", "unauthorized"],
  }),
  findMatch: defineOperation({
    method: "post",
    path: "/v1/matches",
    tag: "Table",
    summary: "Find a game",
    description:
      "Seats you with strangers who speak your language, at a table with no host. It starts when four are seated, or after 30 seconds with bots in the empty seats (R33). A name that is taken gains a number. For a day, a repeat with the same key and language gives the same seat.",
    access: "newcomer",
    request: {
      query: ViewQuery,
      headers: NewcomerHeaders.extend(CREATE_SECRET),
      body: jsonBody(
        z
          .strictObject({ name: NameText.describe("Your name, in any script."), language })
          .openapi("FindMatchRequest", { description: "Someone who wants a game." }),
      ),
    },
    responses: { 201: json("SeatUpdate") },
    problems: ["create_secret_required"],
  }),
};
