/** From the chat to the game. No command answers for itself: the webhook tells what it did. */

import { type AppGame, type CallOptions, createClient, isProblem } from "barbarossa";
import { type ChatMessage, post } from "./chat";
import { parse } from "./commands";
import type { Env } from "./env";

const HELP =
  "In a group: /new opens a table, /join seats you, and /start begins. I then tell you in private what you may do. Answer there, so that your words stay secret.";

const isOpen = ({ phase }: AppGame): boolean => phase !== "finished";

export async function obey(env: Env, message: ChatMessage): Promise<void> {
  if (!message.text.trim().startsWith("/")) return;
  // A refusal says what was wrong. Any other failure is thrown, for the chat service to retry.
  const reply = await act(env, message).catch((error) => {
    if (isProblem(error) && error.status < 500) return error.problem.detail;
    throw error;
  });
  if (reply) await post(env, message.groupId ?? message.userId, message.id, [reply]);
}

async function act(env: Env, message: ChatMessage): Promise<string | undefined> {
  const { id, groupId, userId, userName } = message;
  const [, name = "", rest = ""] = /\/(\S*)(.*)/s.exec(message.text) ?? [];
  const command = name.toLowerCase();
  const app = createClient({ baseUrl: env.GAME_URL, retryForMs: 10_000 }).app(env.APP_KEY);
  const user = app.as(userId);
  const once = { idempotencyKey: id };

  // A game's label is its group. In private, a command is for the user's newest open table.
  const { items } = await (groupId ? app.listAppGames({ label: groupId }) : user.listAppGames());
  const table = items.find(isOpen);
  if (command === "new" && groupId) {
    const { gameId } = await app.createGame({ label: groupId, settings: env.SETTINGS }, once);
    // A group has one table. A message that comes again must not end a later one.
    const older = items.slice(items.findIndex((game) => game.id === gameId) + 1);
    const last = older.find(isOpen);
    if (last) await app.game(last.id).endGame({}, once);
    return;
  }
  if (command === "join" && groupId && table) {
    await user.joinGame(table.id, { name: userName }, once);
    return;
  }

  const action = parse(command, rest);
  if (!action || !table) return HELP;
  const [operationId, input] = action;
  const seat = (command === "start" ? app : user).game(table.id);
  await (seat[operationId] as (input: object, options: CallOptions) => unknown)(input, once);
}
