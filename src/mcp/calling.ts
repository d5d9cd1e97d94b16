/** Runs a tool, and words its answer. Every answer, a refusal too, ends with what to do next. */

import type { CallToolResult, ContentBlock, Tool } from "@modelcontextprotocol/server";
import * as z from "zod";
import { isProblem, type ProblemCode, type ProblemError } from "../client/index.js";
import { ownProblem } from "../client/problem.js";
import { parsePart } from "../protocol/operations/parse-call";
import { isRefusal } from "../protocol/problems";
import type { Visit } from "./api";
import { PLAY_TOOLS } from "./play-tools";
import { handleOf, Seat } from "./seat";
import { standingOf } from "./standing";
import { storyOf } from "./story";
import { TABLE_TOOLS } from "./table-tools";
import type { SeatingTool, SeatTool } from "./tool";

const TOOLS = new Map<string, SeatingTool | SeatTool>(
  Object.entries({ ...TABLE_TOOLS, ...PLAY_TOOLS }),
);
const SEATING = ["new_game", "join_game"];

/** The seat is no more. */
const ENDINGS: Partial<Record<ProblemCode, string>> = {
  seat_removed:
    "You are no longer in this game: you left, were removed, or didn't finish sculpting in time.",
  token_replaced: "Someone else has taken over this seat.",
  game_not_found: "This game has been deleted, or never was on this server.",
};

/** Where the API's own advice speaks of fields or calls that a model doesn't have. */
const ADVICE: Partial<Record<ProblemCode, string>> = {
  unauthorized:
    "That is no seat of this game. Copy the `seat:` line of new_game or join_game exactly.",
  stale_decision: "That decision is over: it was made already, or its time ran out.",
  not_your_turn: "The table isn't waiting for you.",
  wrong_action: "The table is waiting for something else from you.",
  game_finished: "The game is over.",
  sculpture_not_found: "You have no such sculpture to rework.",
  too_many_sculptures: "You have all your sculptures. To change one, give its id as `replaces`.",
  word_not_dealt: "The host wants only the words that you were dealt.",
  name_taken:
    "Someone at the table has that name. If that is you, go on with your seat. Otherwise choose another.",
  join_code_required:
    "This game needs a joinCode, and none or a wrong one was given. Ask your user for it.",
  create_secret_required:
    "This server wants a Create-Secret header to open or find games. You can still join by a link.",
  rate_limited: "Too many calls. Try again in a minute.",
  unavailable: "The server is busy. Call wait to see whether that arrived.",
  internal_error: "The server failed. Call wait to see whether that arrived.",
};

let listed: Tool[] | undefined;

export function listTools(): Tool[] {
  listed ??= [...TOOLS].map(([name, { description, input, effect }]) => {
    const { $schema: _dialect, ...schema } = z.toJSONSchema(input, {
      override: ({ jsonSchema }) => withoutHugeBounds(jsonSchema),
    });
    // Without these, hosts ask their user to confirm every call.
    const annotations = {
      readOnlyHint: effect === "reads",
      destructiveHint: effect === "destroys",
      openWorldHint: false,
    };
    return { name, description, inputSchema: schema as Tool["inputSchema"], annotations };
  });
  return listed;
}

/** They tell a model nothing, and it reads the list in every conversation. */
function withoutHugeBounds(schema: { minimum?: number; maximum?: number }): void {
  for (const bound of ["minimum", "maximum"] as const)
    if (Math.abs(schema[bound] ?? 0) > 1e9) delete schema[bound];
}

export async function callTool(
  visit: Visit,
  name: string,
  sent: Record<string, unknown>,
): Promise<CallToolResult> {
  const tool = TOOLS.get(name);
  if (!tool)
    return refusal(
      [`There is no such tool. There are: ${[...TOOLS.keys()].join(", ")}.`],
      ["wait", ...SEATING],
    );
  try {
    return await ("takeSeat" in tool
      ? callForSeat(visit, tool, sent)
      : callAsSeat(visit, name, tool, sent));
  } catch (error) {
    if (!isProblem(error)) throw error;
    if ("takeSeat" in tool) return refusal([ENDINGS[error.code] ?? adviceOn(error)], [name]);
    const ending = ENDINGS[error.code];
    return ending
      ? refusal([ending], [])
      : refusal([adviceOn(error)], error.status === 401 ? [name] : ["wait"]);
  }
}

async function callForSeat(visit: Visit, tool: SeatingTool, sent: object): Promise<CallToolResult> {
  const { taken, note } = await tool.takeSeat(visit, inputOf(tool, sent));
  const seat = (await Seat.open(visit, handleOf(taken))) as Seat;
  const { lines, next } = await standingOf(seat);
  return { content: [textOf([`seat: ${seat.handle}`, note, ...lines], next)] };
}

async function callAsSeat(
  visit: Visit,
  name: string,
  tool: SeatTool,
  { seat: handle, ...sent }: Record<string, unknown>,
): Promise<CallToolResult> {
  const seat = await Seat.open(visit, `${handle}`);
  if (!seat)
    return refusal(
      ["Give `seat` as new_game or join_game gave it. If you have none, call one of them."],
      [name, ...SEATING],
    );
  let shown: ContentBlock[] = [];
  const refused: string[] = [];
  try {
    if (JSON.stringify(sent).toLowerCase().includes(seat.handle.slice(-64)))
      throw badInput("That text holds your seat's handle, which nobody else may see.");
    shown = (await tool.run(seat, inputOf(tool, { seat: handle, ...sent }))) ?? [];
  } catch (error) {
    if (!isProblem(error) || error.status === 401 || error.status >= 429 || ENDINGS[error.code])
      throw error;
    refused.push(`Refused: ${adviceOn(error)}`);
    // The table has moved on, and the model must hear how.
    if (error.status === 409) await seat.recall();
  }
  if (!seat.game.you) return { content: [textOf(["You have left the game."], [])] };
  const { lines, next } = await standingOf(seat);
  const text = textOf([...refused, ...storyOf(seat.events, seat.game), ...lines], next);
  return { content: [...shown, text], ...(refused.length > 0 && { isError: true }) };
}

function inputOf({ input }: SeatingTool | SeatTool, sent: object): Record<string, unknown> {
  const parsed = parsePart("body", input, sent);
  if (isRefusal(parsed)) throw badInput(parsed.detail ?? "");
  return parsed;
}

function badInput(detail: string): Error {
  return ownProblem("invalid_request", 400, detail);
}

function adviceOn({ code, message }: ProblemError): string {
  // A detail may name a field that the model made up, so it too is kept to one line.
  return ADVICE[code] ?? message.replace(/\s+/g, " ");
}

function refusal(lines: string[], next: string[]): CallToolResult {
  return { content: [textOf(lines, next)], isError: true };
}

function textOf(lines: string[], next: string[]): ContentBlock {
  return { type: "text", text: [...lines, `next: ${next.join(", ") || "none"}`].join("\n") };
}
