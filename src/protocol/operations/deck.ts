import { SetDeckRequest } from "../deck";
import { LIMITS } from "../limits";
import { defineOperation, json } from "./operation";
import { GAME, GameParams, jsonBody, NoFields, WRITE } from "./request";

const deck = { path: `${GAME}/deck`, tag: "Hosting", access: "seat" } as const;
const IN_LOBBY = ["not_host", "game_started", "game_finished"] as const;

export const DECK_OPERATIONS = {
  setDeck: defineOperation({
    ...deck,
    method: "put",
    summary: "Bring your own words",
    description:
      "In the lobby, gives the table a list of words, in place of any earlier one. At the start each person is dealt a secret share of it, as `game.you.words`. A rematch keeps it (R36).",
    request: { ...WRITE, body: jsonBody(SetDeckRequest) },
    largeBodyBytes: LIMITS.deckBytes,
    responses: { 200: json("GameUpdate") },
    problems: [...IN_LOBBY, "edit_limit_reached"],
  }),
  getDeck: defineOperation({
    ...deck,
    method: "get",
    summary: "Read the host's words",
    description: "The whole list, for any seat. It doesn't say who was dealt what (R36).",
    request: { params: GameParams, query: NoFields },
    responses: { 200: json("HostDeck") },
    problems: ["deck_not_found"],
  }),
  removeDeck: defineOperation({
    ...deck,
    method: "delete",
    summary: "Remove the host's words",
    description: "In the lobby, leaves the table with no deck of its own (R36).",
    request: WRITE,
    responses: { 200: json("GameUpdate") },
    problems: [...IN_LOBBY, "deck_not_found"],
  }),
};
