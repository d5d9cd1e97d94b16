import { PlayerId, SculptureId } from "../ids";
import { SettingsAdjustment } from "../settings";
import { defineOperation, json } from "./operation";
import { GAME, GameParams, jsonBody, NoFields, WRITE } from "./request";

const hosting = {
  tag: "Hosting",
  access: "seat",
  request: WRITE,
  responses: { 200: json("GameUpdate") },
} as const;

export const HOSTING_OPERATIONS = {
  adjustSettings: defineOperation({
    ...hosting,
    method: "patch",
    path: `${GAME}/settings/live`,
    summary: "Adjust the clocks or chat",
    description:
      "After the lobby, changes the clocks or chat. It applies from the next decision, but a longer `sculptSeconds` also extends the running clock. The lightning window can only be lengthened (R29).",
    request: { ...WRITE, body: jsonBody(SettingsAdjustment) },
    problems: [
      "not_host",
      "not_playing",
      "game_finished",
      "window_too_short",
      "edit_limit_reached",
    ],
  }),
  setJoinCode: defineOperation({
    ...hosting,
    method: "put",
    path: `${GAME}/join-code`,
    summary: "Draw a join code",
    description:
      "From now on the game's id only lets people watch, and joining also takes a short code. Every seat sees it as `game.you.joinCode`. Each call draws a new one, and so does removing a person (R27).",
    problems: ["not_host", "game_finished", "edit_limit_reached"],
  }),
  removeJoinCode: defineOperation({
    ...hosting,
    method: "delete",
    path: `${GAME}/join-code`,
    summary: "Remove the join code",
    description: "The game's id is again enough to join (R27).",
    problems: ["not_host", "game_finished", "no_join_code"],
  }),
  withdrawMedia: defineOperation({
    ...hosting,
    method: "delete",
    path: `${GAME}/sculptures/{sculptureId}/media`,
    summary: "Withdraw a sculpture's files",
    description:
      "Deletes a sculpture's picture and model, whose URLs then answer 404. The riddle stays in play. The host may do this to another player's sculpture, and after the end so may its sculptor (R29).",
    request: {
      ...WRITE,
      params: GameParams.extend({ sculptureId: SculptureId.describe("A finished sculpture.") }),
    },
    responses: { 200: json("SculptureUpdate") },
    problems: ["not_host", "sculpture_not_found", "media_not_found", "game_not_finished"],
  }),
  withdrawContent: defineOperation({
    ...hosting,
    byOperator: true,
    method: "delete",
    path: `${GAME}/players/{playerId}/content`,
    summary: "Withdraw what a player made",
    description:
      "Deletes a person's files. From then on every read, of old events too, shows `[withdrawn]` for the name, descriptions, messages, questions, guesses and revealed words that they had written. Their riddles stay in play. A host who doesn't play may do this to anyone. A host who plays may do it to someone who has left, and after the end to anyone. At a matched table it is a public consent, and takes all the other people. After the end, anyone may withdraw their own (R35).",
    request: {
      ...WRITE,
      params: GameParams.extend({ playerId: PlayerId.describe("Whose. They may have left.") }),
    },
    problems: [
      "not_host",
      "player_not_found",
      "player_still_seated",
      "game_not_finished",
      "edit_limit_reached",
    ],
  }),
  endGame: defineOperation({
    ...hosting,
    byOperator: true,
    method: "post",
    path: `${GAME}/end`,
    summary: "End the game",
    description:
      "Ends the game now, as `ended_by_host`, with no winners and no penalties. Its secrets are revealed, and a rematch can follow (R29).",
    problems: ["not_host", "game_finished"],
  }),
  deleteGame: defineOperation({
    ...hosting,
    byOperator: true,
    method: "delete",
    path: GAME,
    summary: "Delete the game",
    description:
      "Deletes the game and all its files, as if it had expired. Its streams close with 4404. Nothing is left to remember the key, so a repeat gets 404 (R29).",
    request: { ...WRITE, query: NoFields },
    responses: { 204: { description: "The game is gone." } },
    problems: ["not_host"],
  }),
};
