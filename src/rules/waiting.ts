import type { Time } from "../protocol/fields";
import type { PlayerId, WaitingId } from "../protocol/ids";
import type { WaitingKind } from "../protocol/waiting";
import { yetToThrow } from "./lightning";
import { assertPhase, type State } from "./state";
import type { Table } from "./table";

/** Decisions that belong to a group, whose members change while the table waits. */
type GroupKind = "start" | "sculptures" | "lightning_window";

export type Need =
  | { readonly kind: GroupKind }
  | { readonly kind: Exclude<WaitingKind, GroupKind>; readonly playerId: PlayerId };

const GROUPS: Record<GroupKind, (state: State) => PlayerId[]> = {
  start: ({ hostId }) => (hostId === null ? [] : [hostId]),
  sculptures: ({ players }) => players.filter(({ ready }) => !ready).map(({ id }) => id),
  lightning_window: (state) => yetToThrow(assertPhase(state, "playing")),
};

function isGroup(kind: WaitingKind): kind is GroupKind {
  return kind in GROUPS;
}

export function awaitedIds(state: State): PlayerId[] {
  if (!state.waiting) return [];
  const { kind, playerIds } = state.waiting;
  return isGroup(kind) ? GROUPS[kind](state) : playerIds;
}

export function waitFor(table: Table, need: Need): void {
  const { state } = table;
  const { kind } = need;
  // A throw that waits must not renew the id or the clock of the decision that it waits for.
  const isUnchanged =
    !table.isDecided &&
    state.waiting?.kind === kind &&
    (!("playerId" in need) || state.waiting.playerIds.includes(need.playerId));
  if (isUnchanged) return;

  const isTimed = state.clockStoppedBy === null || kind === "lightning_window";
  table.record({
    type: "waiting_started",
    waitingId: `w${state.version + 1}` as WaitingId,
    kind,
    playerIds: "playerId" in need ? [need.playerId] : GROUPS[need.kind](state),
    deadline: isTimed ? freshDeadline(table, kind) : null,
  });
}

/** R17 and R24 */
export function freshDeadline({ state, now }: Table, kind: WaitingKind): Time | null {
  const { lightningWindowMs, sculptSeconds, decisionSeconds } = state.settings;
  if (kind === "lightning_window") return new Date(now + lightningWindowMs).toISOString();
  const seconds = kind === "sculptures" ? sculptSeconds : decisionSeconds;
  return kind === "start" || seconds === 0 ? null : new Date(now + seconds * 1000).toISOString();
}
