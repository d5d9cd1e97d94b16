import type { PlayerId } from "../protocol/ids";
import { stopClocks } from "./clocks";
import { leave } from "./leaving";
import { rollAndMove } from "./moving";
import { speakFor } from "./pending";
import { showSculptures, whyNotReady } from "./sculpting";
import { type Decision, peopleIn, type Sculpting } from "./state";
import type { Table } from "./table";
import { pass } from "./turns";

/** R24: the server makes the decision that nobody made in time. */
export function timeOut(table: Table, { kind }: Decision, playerIds: PlayerId[]): void {
  const { state } = table;
  table.record({ type: "clock_ran_out", kind, playerIds });

  if (state.phase === "sculpting") endSculpting(table, state, playerIds);
  else if (table.play.pending) speakFor(table, table.play.pending);
  else for (const id of playerIds) (kind === "move" ? rollAndMove : pass)(table, id);

  const { timedOutIds, clockStoppedBy } = table.state;
  const isDeserted = peopleIn(table.state).every(({ id }) => timedOutIds.includes(id));
  if (isDeserted && clockStoppedBy === null) stopClocks(table, "idle");
}

function endSculpting(table: Table, state: Sculpting, playerIds: PlayerId[]): void {
  // R32: people finish before bots.
  const isBot = (id: PlayerId): number => Number(id in state.botSeeds);
  for (const id of playerIds.toSorted((one, other) => isBot(one) - isBot(other))) {
    if (whyNotReady(state, id)) leave(table, id, "out_of_time");
    else showSculptures(table, id);
  }
}
