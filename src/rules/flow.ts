import { fitClock } from "./away";
import { boardOf } from "./board";
import { strandedBotId } from "./bots";
import { endReason, finish } from "./ending";
import { leave } from "./leaving";
import { closeWindow, isWindowDue, openWindow, returnTokens, yetToThrow } from "./lightning";
import { partiesTo, speakFor } from "./pending";
import { windowMsOf } from "./settings";
import { isCountingDown, startSculpting } from "./starting";
import { byId, type Lobby, type Playing, type Sculpting } from "./state";
import type { Table } from "./table";
import { hasTarget } from "./targets";
import { endTurn, passTurn } from "./turns";
import { type Need, waitFor } from "./waiting";

/**
 * Does all that follows by itself from a command, until the table needs someone or the game ends.
 * Nothing remembers where play stopped for lightning: the turn is simply still there afterwards.
 */
export function playOn(table: Table): void {
  let need: Need | undefined;
  while (!need && table.state.phase !== "finished") need = step(table);
  if (need) waitFor(table, need);
  fitClock(table);
}

/** Takes one step, or else says what the table needs. */
function step(table: Table): Need | undefined {
  const { state } = table;
  const reason = endReason(state);
  const botId = strandedBotId(state);
  if (reason) finish(table, reason);
  else if (botId) leave(table, botId, "left");
  else if (state.phase === "lobby") return stepLobby(table, state);
  else if (state.phase === "sculpting") return stepSculpting(table, state);
  else return stepPlay(table, table.play);
}

/** R28 */
function stepLobby(table: Table, lobby: Lobby): Need | undefined {
  const isFull = lobby.players.length === lobby.settings.maxPlayers;
  if (!isFull || !isCountingDown(lobby)) return { kind: "start" };
  startSculpting(table);
}

/** R4 */
function stepSculpting(table: Table, state: Sculpting): Need | undefined {
  const [playerId] = state.readyIds;
  if (!playerId || state.readyIds.length < state.players.length) return { kind: "sculptures" };
  table.record({ type: "play_started", board: boardOf(state), firstPlayerId: playerId });
  table.record({
    type: "turn_started",
    playerId,
    number: 1,
    afterQuestion: false,
    afterLetter: false,
  });
}

/** The order of these cases is R17: what goes before what when several things are due. */
function stepPlay(table: Table, play: Playing): Need | undefined {
  const { turn, pending, lightning, settings } = play;
  const [current] = lightning.ordered;
  const isJudgingTurn = pending?.kind === "verdict" && pending.guess.playerId === turn.playerId;

  if (turn.isOver && !isJudgingTurn) {
    passTurn(table);
  } else if (pending) {
    const { sculptorId } = partiesTo(pending);
    const isSilent = pending.kind === "answer" && turn.silentIds.includes(sculptorId);
    const isThere = !isSilent && !byId(play.players, sculptorId).hasLeft;
    if (isThere) return { kind: pending.kind, playerId: sculptorId };
    speakFor(table, pending);
  } else if (current) {
    const { playerId } = current;
    if (hasTarget(play, playerId)) return { kind: "lightning_use", playerId };
    returnTokens(table, current);
  } else if (lightning.isWindowOpen) {
    const isWorthWaiting = windowMsOf(settings) > 0 && yetToThrow(play).length > 0;
    if (isWorthWaiting) return { kind: "lightning_window" };
    closeWindow(table);
  } else if (turn.landedOn && !hasTarget(play, turn.playerId)) {
    endTurn(table);
  } else if (isWindowDue(play)) {
    openWindow(table);
  } else if (turn.landedOn) {
    return { kind: turn.landedOn === "dwarf" ? "letter" : "question", playerId: turn.playerId };
  } else {
    return { kind: "move", playerId: turn.playerId };
  }
}
