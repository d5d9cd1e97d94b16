import type { PEOPLE_EVENTS } from "../../protocol/events/people";
import { LIMITS } from "../../protocol/limits";
import type { FactOf } from "../facts";
import { assertPhase, type State } from "../state";
import { afterWithdrawal } from "../withdrawn";
import { withActivity, withoutRecoveryOf } from "./activity";
import { tallied, withPlayer } from "./changes";
import { leavePlay } from "./play";
import { leaveSculpting } from "./sculpting";

/** Far more than come and go at any real table. */
const MOST_FORMER_PLAYERS = 100;

type PeopleFact = FactOf<
  | (typeof PEOPLE_EVENTS)[number]["shape"]["type"]["value"]
  | "player_joined"
  | "player_left"
  | "host_changed"
>;

export function evolvePeople(state: State, fact: PeopleFact): State {
  switch (fact.type) {
    case "player_joined": {
      const lobby = assertPhase(state, "lobby");
      const joinsRegainedAt =
        Math.max(lobby.joinsRegainedAt, Date.parse(fact.at)) + LIMITS.joinSeconds * 1000;
      const { player, botSeed } = fact;
      const players = [...state.players, player];
      const joined = tallied({ ...lobby, players, joinsRegainedAt }, "players");
      if (botSeed === null) return withActivity(joined, player.id, fact);
      return { ...joined, botSeeds: { ...lobby.botSeeds, [player.id]: botSeed } };
    }
    case "player_left":
      return leave(state, fact);
    case "host_changed":
      return state.phase === "lobby"
        ? { ...state, hostId: fact.hostId, isHostVacant: fact.isVacant }
        : { ...state, hostId: fact.hostId };
    case "message_sent":
      return withActivity(tallied(state, "messages"), fact.message.playerId, fact, "messages");
    case "join_code_changed":
      return tallied({ ...state, joinCode: fact.joinCode }, "joinCodes");
    case "seats_held":
      return { ...assertPhase(state, "lobby"), holds: fact.seats };
    case "seats_released":
      return { ...assertPhase(state, "lobby"), holds: [] };
    case "consent_given": {
      const consents = [...state.consents, fact.consent];
      return withActivity({ ...state, consents }, fact.consent.playerId, fact, "consents");
    }
    case "seat_recovered": {
      const consents = withoutRecoveryOf(state, fact.playerId);
      return withActivity({ ...state, consents }, fact.playerId, fact, "recoveries");
    }
    case "host_token_replaced":
      return withActivity(state, null, fact, "recoveries");
    case "player_away": {
      const { playerId } = fact;
      // Going away is no sign of life.
      const at = state.activity[playerId]?.actedAt ?? fact.at;
      return withActivity(
        withPlayer(state, playerId, { isAway: true }),
        playerId,
        { at },
        "absences",
      );
    }
    case "player_back":
      return withPlayer(state, fact.playerId, { isAway: false });
    case "content_withdrawn": {
      const consents = state.consents.filter(
        ({ kind, aboutId }) => kind !== "withdrawal" || aboutId !== fact.playerId,
      );
      const next = afterWithdrawal({ ...state, consents }, fact.playerId, fact.withdrawal);
      return fact.byClock || fact.byOperator
        ? next
        : withActivity(next, fact.actorId, fact, "withdrawals");
    }
  }
}

function leave(before: State, { playerId: id, name, reason, seq }: FactOf<"player_left">): State {
  const { [id]: _theirs, ...activity } = before.activity;
  const { [id]: _seed, ...botSeeds } = before.botSeeds;
  const isBot = id in before.botSeeds;
  const isBarred = reason === "removed" && (before.isRematch || before.isMatched);
  const state = {
    ...before,
    removedIds: isBarred ? [...before.removedIds, id] : before.removedIds,
    activity,
    botSeeds,
    formerPlayers: [...before.formerPlayers, { id, name, reason, isBot, seq }].slice(
      -MOST_FORMER_PLAYERS,
    ),
    consents: before.consents.filter(({ playerId, aboutId }) => playerId !== id && aboutId !== id),
  };
  if (state.phase === "playing") return leavePlay(state, id);
  const players = state.players.filter((player) => player.id !== id);
  if (state.phase === "sculpting") return { ...leaveSculpting(state, id), players };
  const lobby = assertPhase(state, "lobby");
  const holds = lobby.holds.filter((hold) => reason === "left" || hold.name !== name);
  return { ...lobby, players, holds };
}
