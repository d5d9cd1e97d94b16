import * as z from "./zod";

/** Each code's status, and the advice that it carries unless a refusal has something more exact. */
export const PROBLEMS = {
  invalid_request: [400, "Correct the fields that `errors` lists, and send the request again."],
  unauthorized: [401, "Send your seat's token for this game as `Authorization: Bearer <token>`."],
  seat_removed: [401, "You are no longer in this game. To watch it, send no token."],
  token_replaced: [401, "This seat was recovered, and has a new token. Use that one."],
  not_host: [403, "Only the host may do this. Ask them to."],
  not_a_player: [403, "You host this game without a seat. To play, join it and use that token."],
  create_secret_required: [
    403,
    "This server opens games only for a `Create-Secret`. Ask its operator.",
  ],
  join_code_required: [403, "This game needs a `joinCode`. Ask someone at the table for it."],
  recovery_disabled: [403, "Only its own token can recover a seat here: `seatRecovery` is off."],
  webhooks_disabled: [403, "This server sends no webhooks. Follow a stream, or ask its operator."],
  no_operator: [403, "This server has no operator. Whoever runs it can set `OPERATOR_SECRET`."],
  network_barred: [403, "Someone from your network was removed from this table. Find another."],
  route_not_found: [404, "There is no such route. See /docs for those that exist."],
  game_not_found: [404, "No game has this id. Check it; a game is deleted once it expires."],
  player_not_found: [404, "No such player is in the game. Take an id from its `players`."],
  sculpture_not_found: [404, "You have no such draft. Take an id from the game's `sculptures`."],
  media_not_found: [404, "There is no such file. Take a URL from the game's `sculptures`."],
  webhook_not_found: [404, "Your token has no webhook. Give it one with `setWebhook`."],
  deck_not_found: [
    404,
    "The table has no deck of its own. Its host can give it one with `setDeck`.",
  ],
  app_not_found: [404, "No app has this id. Take one from `listApps`."],
  report_not_found: [404, "No report has this id. Take one from `listReports`."],
  method_not_allowed: [405, "Use one of the methods in the `Allow` header."],
  body_stalled: [408, "The body stopped arriving. Send the request again."],
  game_started: [409, "The game has left the lobby, so it is too late. You can still watch."],
  game_finished: [409, "The game is over. Read its record, or ask for a rematch."],
  game_not_finished: [409, "The game is still going. Try again once it has ended."],
  game_full: [409, "Every seat is taken. Watch, or ask the host to make room."],
  name_taken: [409, "Another player's name looks the same. Choose a different one."],
  color_taken: [409, "Another player has this colour. Choose another, or leave `color` out."],
  too_few_players: [409, "A game needs 3 players. Wait for more to join."],
  too_many_players: [409, "More players than that have joined. Remove some first."],
  clock_unchanged: [409, "The clocks are already as you ask. See the game's `clockRunning`."],
  edit_limit_reached: [409, "That has been changed too often. Play on with it as it is."],
  not_sculpting: [409, "Sculptures are made after the host starts the game and before play."],
  already_ready: [409, "You have finished sculpting, so your sculptures are fixed."],
  too_many_sculptures: [409, "You have all your sculptures. Remove a draft to make another."],
  too_few_sculptures: [409, "Add the rest of your sculptures before you finish."],
  sculpture_incomplete: [409, "Give each sculpture an image, a model or a description."],
  not_playing: [409, "Play has not begun. Wait until everyone has finished sculpting."],
  not_your_turn: [409, "The table waits for someone else. See the game's `waiting`."],
  wrong_action: [409, "The table waits for something else. Choose from `you.legalActions`."],
  stale_decision: [409, "That decision has been made. Read the game and decide afresh."],
  not_enough_gems: [409, "You don't have that many gems. Spend fewer, or roll the die."],
  not_a_target: [409, "Name another player's open sculpture that you have not solved."],
  round_sculpture_fixed: [409, "A round is about one sculpture. Ask about it until you hear a no."],
  question_limit_reached: [409, "You have asked 50 questions this turn. Guess or pass."],
  lightning_locked: [409, "Another player is asking questions. Throw once they have finished."],
  not_enough_lightning: [409, "You don't have that many lightning tokens."],
  no_target: [409, "No sculpture is left for you to solve, so lightning has no use."],
  chat_disabled: [409, "The host has turned chat off."],
  message_limit_reached: [409, "No more messages can be sent from your seat."],
  no_join_code: [409, "The game has no join code to remove."],
  seat_in_use: [409, "That seat has been in use in the last minute. Try again if it falls silent."],
  player_still_seated: [
    409,
    "Until the end, that works only on someone who has left. Remove them first.",
  ],
  too_many_apps: [409, "The server has all the apps that it can. Remove one first."],
  window_too_short: [409, "After the lobby, the lightning window can only be lengthened."],
  file_too_large: [413, "The file is too large. Scale it down, or compress it."],
  media_budget_spent: [413, "Your files fill your share of the game's storage. Use smaller ones."],
  range_not_satisfiable: [416, "The file ends before that range. `Content-Range` gives its size."],
  unsupported_file: [415, "Upload a JPEG, PNG or WebP picture, or a binary glTF (.glb) model."],
  invalid_file: [422, "The file is damaged or can't be used. Export it again."],
  invalid_clay: [422, "The clay leaves nothing to see. Add a solid lump, or shrink a hollow one."],
  word_not_dealt: [422, "At this table you sculpt the words that you were dealt, in `you.words`."],
  body_too_large: [413, "Send a smaller body."],
  unsupported_media_type: [415, "Send JSON in UTF-8, with `Content-Type: application/json`."],
  idempotency_key_reused: [422, "This key was used for another request. Make a new key for each."],
  webhook_unverified: [
    422,
    "The URL did not echo the challenge. It must be reachable, and answer `webhook.verify` with a 2xx status and the post's `data`, with no redirect.",
  ],
  upgrade_required: [426, "Open this with a WebSocket client, or use /stream instead."],
  rate_limited: [429, "Too many requests. Wait for as long as `Retry-After` says."],
  too_many_streams: [429, "The game has all the spectators that it can stream to. Retry later."],
  internal_error: [500, "The server failed. It is safe to retry with the same Idempotency-Key."],
  unavailable: [503, "The game can't be reached just now. Retry with the same Idempotency-Key."],
} as const satisfies Record<string, readonly [status: number, detail: string]>;

export type ProblemCode = keyof typeof PROBLEMS;

const RequestPart = z
  .enum(["body", "path", "query", "header"])
  .openapi("RequestPart", { description: "A part of an HTTP request." });

const FieldError = z
  .object({
    in: RequestPart.describe("The part of the request that is wrong."),
    pointer: z.string().describe("A JSON Pointer into that part, such as `/settings/goal`."),
    code: z.string().describe("Such as `required`, `unknown_field`, `invalid_type` or `too_big`."),
    detail: z.string().describe("What is wrong with the field, in English."),
  })
  .openapi("FieldError", { description: "One thing that is wrong with a request." });

export const Problem = z
  .object({
    type: z.string().describe("A URI reference for the kind of problem. Switch on `code`."),
    title: z.string().describe("The code, in words."),
    status: z.int().describe("The HTTP status."),
    code: z
      .string()
      .describe("A stable name for the cause. Codes will be added: fall back on `status`."),
    detail: z.string().describe("What went wrong and what to do, in English."),
    requestId: z.string().describe("Names this request in the server's log."),
    errors: z
      .array(FieldError)
      .optional()
      .describe("With `invalid_request` or `webhook_unverified`, the faulty fields."),
  })
  .openapi("Problem", {
    description:
      "Why a request failed (RFC 9457). With a 4xx status, nothing changed. With a 500 or 503, a write may have been applied: repeat it with the same Idempotency-Key.",
  });

export type FieldError = z.infer<typeof FieldError>;
export type Problem = z.infer<typeof Problem>;

/** A "no" as a plain value, which can cross from a Durable Object to the Worker unharmed. */
export interface Refusal {
  readonly refused: ProblemCode;
  readonly detail?: string;
  readonly errors?: FieldError[];
  /** For `Retry-After`, where the usual wait for its status is not right. */
  readonly retryAfterSeconds?: number;
}

export function refuse(code: ProblemCode, detail?: string): Refusal {
  return detail === undefined ? { refused: code } : { refused: code, detail };
}

export function refuseFor(retryAfterSeconds: number, detail: string): Refusal {
  return { refused: "rate_limited", detail, retryAfterSeconds };
}

export function refuseFields(...errors: FieldError[]): Refusal {
  const detail = errors.map((error) => `${error.pointer || error.in}: ${error.detail}`).join(" ");
  return { refused: "invalid_request", detail, errors };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}

export function problemOf({ refused: code, detail, errors }: Refusal, requestId: string): Problem {
  const [status, advice] = PROBLEMS[code];
  const title = code.charAt(0).toUpperCase() + code.slice(1).replaceAll("_", " ");
  const type = `urn:barbarossa:problem:${code}`;
  return { type, title, status, code, detail: detail ?? advice, requestId, errors };
}
