import type { ClockStopReason } from "../protocol/events/table";
import type { Time } from "../protocol/fields";
import type { Call } from "../protocol/operations/call";
import { refuse } from "../protocol/problems";
import { type Action, isHost, whyNoEdit } from "./action";
import type { Table } from "./table";
import { freshDeadline } from "./waiting";

/** R25 */
export const setClock: Action<Call<"setClock">> = {
  leavesClocks: true,
  offer(state, seat) {
    if (state.phase === "finished") return refuse("game_finished");
    if (state.phase === "lobby") return refuse("not_playing", "The lobby has no clock.");
    if (state.clockStoppedBy !== null) return { running: true };
    if (isHost(state, seat)) return whyNoEdit(state.tally.clockStops) ?? { running: false };
    return refuse("not_host", "The clocks are running, and only the host may stop them.");
  },
  take(table, { running }, _seat, offer) {
    if (running !== offer.running) return refuse("clock_unchanged");
    if (running) startClocks(table);
    else stopClocks(table, "host");
  },
};

/** R25: an action wakes clocks that stopped by themselves. */
export function wakeClocks(table: Table): void {
  const { clockStoppedBy, phase } = table.state;
  if (clockStoppedBy === "idle" && phase !== "finished") startClocks(table);
}

function startClocks(table: Table): void {
  table.record({ type: "clock_started", deadline: deadlineOnceClocks("run", table) });
}

export function stopClocks(table: Table, reason: ClockStopReason): void {
  table.record({ type: "clock_stopped", reason, deadline: deadlineOnceClocks("stop", table) });
}

/** A lightning window closes regardless, so it keeps its deadline. */
function deadlineOnceClocks(change: "run" | "stop", table: Table): Time | null {
  const { waiting } = table.state;
  if (waiting?.kind === "lightning_window") return waiting.deadline;
  return waiting && change === "run" ? freshDeadline(table, waiting.kind) : null;
}
