import type { Signal } from "@preact/signals";
import type { Game } from "barbarossa";
import { paceOf } from "../session/pace";
import { tokens } from "../session/seats";
import { kept } from "../session/storage";

/** Whether this browser is to get a game's pushes, by game id, the latest choice last. */
export const choices: Signal<Record<string, boolean>> = kept("pushes", {});

export function choose(gameId: string, isWanted: boolean): void {
  const others = Object.entries(choices.peek()).filter(
    ([id]) => id !== gameId && tokens.peek()[id],
  );
  choices.value = { ...Object.fromEntries(others), [gameId]: isWanted };
}

/** A yes carries over to the next slow table, such as a rematch. */
export function wantsPushes({ id, settings }: Game): boolean {
  const latest = Object.values(choices.value).at(-1) ?? false;
  return choices.value[id] ?? (latest && paceOf(settings) !== "live");
}

/** Only by correspondence does everyone close the page. Elsewhere the menu's switch is enough. */
export function deservesOffer({ id, phase, settings }: Game): boolean {
  return paceOf(settings) === "correspondence" && phase !== "finished" && !(id in choices.value);
}
