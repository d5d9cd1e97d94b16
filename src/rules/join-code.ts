/** R27 */

import { codeFrom, readCode } from "../protocol/base32";
import type { Call } from "../protocol/operations/call";
import { type Refusal, refuse } from "../protocol/problems";
import { type Action, whyNoEdit, whyNotHosting } from "./action";
import type { State } from "./state";
import type { Table } from "./table";

/** A billion codes, against twenty tries a minute. */
const LENGTH = 6;

export const setJoinCode: Action<Call<"setJoinCode">> = {
  offer: (state, seat) => whyNotHosting(state, seat) ?? whyNoEdit(state.tally.joinCodes) ?? {},
  take: drawJoinCode,
};

export const removeJoinCode: Action<Call<"removeJoinCode">> = {
  offer: (state, seat) =>
    whyNotHosting(state, seat) ?? (state.joinCode ? {} : refuse("no_join_code")),
  take: (table) => changeJoinCode(table, null),
};

export function drawJoinCode(table: Table): void {
  changeJoinCode(table, codeFrom(table.drawSecret(), LENGTH));
}

export function changeJoinCode(table: Table, joinCode: string | null): void {
  table.record({ type: "join_code_changed", needsJoinCode: joinCode !== null, joinCode });
}

export function whyWrongCode({ joinCode }: State, typed = ""): Refusal | undefined {
  if (joinCode === null || readCode(typed) === joinCode) return undefined;
  const detail = "That is not the join code. It may have changed: ask someone at the table.";
  return refuse("join_code_required", typed ? detail : undefined);
}
