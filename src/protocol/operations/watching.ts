import { SculptureId } from "../ids";
import { LIMITS } from "../limits";
import { WebhookFilter } from "../webhooks";
import * as z from "../zod";
import { defineOperation, json } from "./operation";
import { GAME, READ, trueOrFalse, ViewQuery, wholeNumber } from "./request";

const cursor = wholeNumber(0, 2 ** 31 - 1).optional();
const after = cursor.describe(
  "The `seq` of the last event that you have. 0 by default, for all of them.",
);

const presence = trueOrFalse()
  .optional()
  .describe("If true, a change in `game.connectedIds` also brings an update, which has no events.");

const awaySeconds = wholeNumber(LIMITS.fewestAwaySeconds, LIMITS.awaySeconds)
  .optional()
  .describe(
    "For a player: once you have had no stream and made no request for this long, you are away, and the table doesn't wait for you. Your latest stream decides, so one without this takes it back (R34).",
  );

const reading = {
  method: "get",
  tag: "Watching",
  access: "viewer",
  request: READ,
  problems: [],
} as const;

/** The request for a list of clues, whose ids begin with `letter`. */
const listOf = (letter: "q" | "l" | "g") => ({
  ...READ,
  query: z.strictObject({
    sculptureId: SculptureId.optional().describe("Only those about this sculpture."),
    after: z
      .string()
      .regex(
        new RegExp(`^${letter}\\d{1,6}$`),
        `Must be an id from this list, such as ${letter}12.`,
      )
      .optional()
      .describe("Only those after the one with this id."),
    limit: wholeNumber(1, LIMITS.eventsPerPage)
      .optional()
      .describe("The most to return; a page of long ones may have fewer. Without it, all of them."),
  }),
});

export const WATCHING_OPERATIONS = {
  getGame: defineOperation({
    ...reading,
    path: GAME,
    summary: "Get a game",
    description:
      "All that is needed to draw the table, as your seat may see it (R22). Without a token, it is the spectator's view.",
    request: {
      ...READ,
      query: ViewQuery.extend({
        include: z
          .enum(["clues"])
          .optional()
          .describe("With `clues`, the game also has every clue."),
      }),
    },
    responses: { 200: json("Game") },
  }),
  listQuestions: defineOperation({
    ...reading,
    path: `${GAME}/questions`,
    summary: "List the questions",
    description: "Every question so far, with its answer. They are public (R10).",
    request: listOf("q"),
    responses: { 200: json("QuestionList") },
  }),
  listLetters: defineOperation({
    ...reading,
    path: `${GAME}/letters`,
    summary: "List the letters",
    description:
      "Every letter asked for. Until the game ends, only asker and sculptor see the answer (R9, R22).",
    request: listOf("l"),
    responses: { 200: json("LetterList") },
  }),
  listGuesses: defineOperation({
    ...reading,
    path: `${GAME}/guesses`,
    summary: "List the guesses",
    description:
      "Every guess made. Until the game ends, only guesser and sculptor see its word (R13, R22).",
    request: listOf("g"),
    responses: { 200: json("GuessList") },
  }),
  listEvents: defineOperation({
    ...reading,
    path: `${GAME}/events`,
    summary: "List the events",
    description:
      "The events after a cursor, as your seat may see them. An event looks the same whenever you read it, unless its text is withdrawn (R35); a secret that comes out is a later event (R22).",
    request: {
      ...reading.request,
      query: z.strictObject({
        after,
        limit: wholeNumber(1, LIMITS.eventsPerPage)
          .optional()
          .describe(
            `The most events to return; a page of long ones may have fewer. ${LIMITS.eventsPerPage} by default.`,
          ),
        wait: wholeNumber(0, LIMITS.waitSeconds)
          .optional()
          .describe("If there is no event yet, the seconds to wait for one. 0 by default."),
        presence: presence.describe(
          "If true, the page has `game`, and a change in `game.connectedIds` ends the wait.",
        ),
        filter: WebhookFilter.optional().describe(
          "With `mine`, the wait ends early only once the table needs your seat, an event is private to it, it is removed or the game ends. The page still has every event.",
        ),
        include: z.enum(["game"]).optional().describe("With `game`, the page also has the game."),
        ...ViewQuery.shape,
      }),
    },
    responses: { 200: json("EventPage") },
    problems: ["too_many_streams"],
  }),
  streamGame: defineOperation({
    ...reading,
    needsToken: true,
    path: `${GAME}/stream`,
    summary: "Follow a game by server-sent events",
    description:
      "Sends a `GameUpdate` on connecting, with the events after the cursor, and another after each change. Its SSE id is the game's version. A comment comes at least every 25 seconds. A last event named `close`, whose data is a `StreamClose`, says whether to reconnect. It has no id, and reads as a `GameUpdate` with no events.",
    request: {
      ...reading.request,
      query: z.strictObject({ after, presence, awaySeconds, ...ViewQuery.shape }),
      headers: z.object({
        "Last-Event-ID": cursor
          // Declared as text, as SSE ids are: orval gives a header's value to `fetch` unconverted.
          .openapi({ type: "string", pattern: "^[0-9]+$" })
          .describe("The last SSE id that you got. It wins over `after`."),
      }),
    },
    responses: {
      200: json("GameUpdate", "text/event-stream"),
    },
    problems: ["too_many_streams"],
  }),
  openSocket: defineOperation({
    ...reading,
    needsToken: true,
    path: `${GAME}/socket`,
    summary: "Follow a game by WebSocket",
    description:
      "Sends a `GameUpdate` as JSON text on connecting, with the events after the cursor, and another after each change. A browser sends its token by offering the subprotocols `barbarossa.v1` and `bearer.<token>`. Send `ping` on opening and every 25 seconds, to get `pong`. A seat that also offers `barbarossa.v2`, and sees it chosen, may send a `SocketAction` and gets a `SocketAnswer`. Close codes: 4000 reconnect, 4400 you sent something else, 4401 seat removed or token replaced, 4404 game expired, 4413 a message was too long, 4420 you sent too fast, 4429 replaced by a newer stream.",
    request: {
      ...reading.request,
      query: z.strictObject({ after, presence, awaySeconds, ...ViewQuery.shape }),
    },
    responses: { 101: json("GameUpdate") },
    problems: ["upgrade_required", "too_many_streams"],
  }),
  getRecord: defineOperation({
    ...reading,
    path: `${GAME}/record`,
    summary: "Get the record",
    description:
      "A finished game with all its words, letters and guesses (R22), and the seed from which every roll can be recomputed.",
    responses: { 200: json("GameRecord") },
    problems: ["game_not_finished"],
  }),
};
