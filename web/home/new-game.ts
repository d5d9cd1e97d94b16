import { type Signal, signal } from "@preact/signals";
import { type Input, isProblem, type Seat } from "barbarossa";
import { client, keepSeat } from "../session/seats";
import { language } from "../shared/language";

/** Whether this server has asked for its password. */
export const needsSecret: Signal<boolean> = signal(false);

export async function noticingSecret<Result>(request: Promise<Result>): Promise<Result> {
  try {
    return await request;
  } catch (error) {
    if (isProblem(error, "create_secret_required")) needsSecret.value = true;
    throw error;
  }
}

/** What the API leaves off for the sake of older clients, and this page is ready for. */
const SETTINGS = { windowAfterLetter: true, seatRecovery: true, holdSeconds: 120 };

export async function createGame(input: Input<"createGame">): Promise<Seat> {
  const settings = { ...SETTINGS, language: language.value, ...input.settings };
  const seat = await client().createGame({ ...input, settings });
  keepSeat(seat);
  return seat;
}

export async function createPractice(name: string, bots = 3): Promise<Seat> {
  const seat = await createGame({ name, settings: { decisionSeconds: 0, sculptSeconds: 0 } });
  await seat.addBots({ count: bots });
  await seat.startGame();
  return seat;
}
