import type { GameEvent } from "../protocol/events";
import type { Envelope } from "../protocol/events/event";
import type { SculptureId } from "../protocol/ids";
import type { Riddle, Shares, Withdrawal } from "./state";

type Stored<Type extends GameEvent["type"], Fields> = Omit<
  Extract<GameEvent, { type: Type }>,
  keyof Fields
> &
  Fields;

/** Events that are stored in another shape than they are shown in. */
type Reshaped =
  | Stored<"game_created", { secretSeed: string }>
  | Stored<"player_joined", { botSeed: string | null }>
  | Stored<"join_code_changed", { joinCode: string | null }>
  | Stored<"content_withdrawn", { withdrawal: Withdrawal }>
  | Stored<"media_withdrawn", { sculpture: Riddle }>
  | Stored<"sculpting_started", { shares?: Shares }>
  | Stored<"sculpture_added", { sculpture: Riddle }>
  | Stored<"sculpture_changed", { sculpture: Riddle }>
  | Stored<"sculpture_removed", { sculptureId: SculptureId }>
  | Stored<"sculpting_finished", { sculptures: Riddle[] }>;

/**
 * An event as it is stored, with all its secrets. It carries its results (the roll, the score, the
 * deadline), so replaying it needs no rule. Only `view/events.ts` may show one to anyone.
 */
export type Fact = Exclude<GameEvent, { type: Reshaped["type"] }> | Reshaped;

export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;

/** A fact before the table has numbered and dated it. */
export type NewFact = { [Type in Fact["type"]]: Omit<FactOf<Type>, keyof Envelope> }[Fact["type"]];
