/** Views with their texts. The narrator is given only what the reader is shown. */

import { tellEvent } from "../../narration/events";
import { phrasesFor } from "../../narration/loading";
import { Narrator } from "../../narration/narrator";
import { tellWaiting } from "../../narration/waiting";
import type { GameEvent } from "../../protocol/events";
import type { Waiting } from "../../protocol/waiting";
import type { Fact } from "../facts";
import type { State } from "../state";
import { shownFact } from "../withdrawn";
import { viewEvent } from "./events";
import { type Viewer, viewSculptures } from "./secrets";

export function viewEvents(state: State, facts: Fact[], viewer: Viewer): GameEvent[] {
  const narrator = narratorFor(state, viewer);
  const hasWithdrawals = Object.keys(state.withdrawals).length > 0;
  return facts.map((stored) => {
    const fact = hasWithdrawals ? shownFact(stored, state.withdrawals) : stored;
    const event = viewEvent(fact, viewer);
    if (!narrator) return event;
    return { ...event, text: tellEvent(event, narrator), isPrivate: isPrivateTo(viewer, fact) };
  });
}

export function withText(state: State, waiting: Waiting | null, viewer: Viewer): Waiting | null {
  const narrator = narratorFor(state, viewer);
  return waiting && narrator ? { ...waiting, text: tellWaiting(waiting, narrator) } : waiting;
}

/** It compares the two views, so no new secret can be overlooked. */
export function isPrivateTo(viewer: Viewer, fact: Fact): boolean {
  const [own, spectators] = [
    viewEvent(fact, viewer),
    viewEvent(fact, { ...viewer, playerId: null }),
  ];
  return own !== spectators && JSON.stringify(own) !== JSON.stringify(spectators);
}

export function narratorFor(state: State, viewer: Viewer): Narrator | undefined {
  if (viewer.narrate === undefined) return undefined;
  const players = [...state.players, ...state.formerPlayers];
  return new Narrator(phrasesFor(viewer.narrate), {
    players,
    sculptures: viewSculptures(state, viewer),
  });
}
