import type { LIGHTNING_EVENTS } from "../../protocol/events/lightning";
import type { TURN_EVENTS } from "../../protocol/events/turn";
import type { LightningThrow } from "../../protocol/game";
import type { PlayerId } from "../../protocol/ids";
import type { FactOf } from "../facts";
import type { Lightning, Playing, Turn } from "../state";
import { adding, tallied, withPlayer } from "./changes";

type PlayEvent = (typeof TURN_EVENTS | typeof LIGHTNING_EVENTS)[number];
type PlayFact = FactOf<Exclude<PlayEvent["shape"]["type"]["value"], "score_changed">>;

export function evolvePlay(state: Playing, fact: PlayFact): Playing {
  const { thrown, ordered, deferred, declinedIds } = state.lightning;
  switch (fact.type) {
    case "turn_started": {
      const after = fact.afterQuestion ? "question" : fact.afterLetter ? "letter" : null;
      return { ...state, turn: freshTurn(fact.playerId, fact.number, after) };
    }
    case "turn_ended":
      return withTurn(state, { isOver: true });
    case "die_rolled":
      return tallied(state, "rolls");
    case "gems_spent":
    case "gem_gained":
      return withPlayer(state, fact.playerId, { gems: fact.gemsLeft });
    case "pawn_moved": {
      const moved = withPlayer(state, fact.playerId, { tile: fact.tile });
      return withTurn(moved, { landedOn: fact.tileKind });
    }
    case "question_asked": {
      const asked = withTurn(state, { questionsAsked: state.turn.questionsAsked + 1 });
      const pending = { kind: "answer", question: fact.question } as const;
      return tallied({ ...asked, pending }, "questions");
    }
    case "question_answered": {
      const { noCount, roundSculptureId } = fact;
      return withTurn({ ...state, pending: null }, { noCount, roundSculptureId });
    }
    case "question_rejected":
    case "question_dropped":
    case "guess_judged":
      return { ...state, pending: null };
    case "letter_asked":
      return tallied(
        ordered.length > 0 ? state : withTurn(state, { hasDwarfsLetter: true }),
        "letters",
      );
    case "guess_made": {
      const { guess } = fact;
      const pending = guess.outcome === "pending" ? ({ kind: "verdict", guess } as const) : null;
      return tallied({ ...state, pending }, "guesses");
    }
    case "action_passed":
      return state;
    case "sculpture_solved": {
      const sculptures = state.sculptures.map((s) =>
        s.id === fact.sculptureId ? { ...s, solvedBy: [...s.solvedBy, fact.playerId] } : s,
      );
      return { ...state, sculptures };
    }
    case "lightning_thrown": {
      const paid = withPlayer(state, fact.playerId, { lightningLeft: fact.lightningLeft });
      const pile = fact.afterDeclining ? "deferred" : "thrown";
      return withLightning(paid, { [pile]: bySeat(state, [...state.lightning[pile], fact]) });
    }
    case "lightning_declined":
      return withLightning(state, { declinedIds: [...declinedIds, fact.playerId] });
    case "lightning_window_opened":
      return withLightning(withTurn(state, { owesWindowAfter: null }), {
        isWindowOpen: true,
        thrown: bySeat(state, [...thrown, ...deferred]),
        deferred: [],
      });
    case "lightning_window_closed": {
      const lapsedIds = adding(state.lapsedIds, fact.lapsedIds);
      return withLightning({ ...state, lapsedIds }, { isWindowOpen: false, declinedIds: [] });
    }
    case "lightning_ordered": {
      const rolled = tallied(state, "rolls", fact.rolls.length);
      return withLightning(rolled, { thrown: [], ordered: merged(thrown, fact.order) });
    }
    case "lightning_used": {
      const rest = fact.usesLeft > 0 ? [{ playerId: fact.playerId, count: fact.usesLeft }] : [];
      return withLightning(state, { ordered: [...rest, ...ordered.slice(1)] });
    }
    case "lightning_returned": {
      const repaid = withPlayer(state, fact.playerId, { lightningLeft: fact.lightningLeft });
      return withLightning(repaid, { ordered: ordered.slice(1) });
    }
  }
}

export function leavePlay(state: Playing, playerId: PlayerId): Playing {
  const isKept = (each: LightningThrow): boolean => each.playerId !== playerId;
  return withLightning(
    withPlayer(state, playerId, { hasLeft: true, isAway: false, lightningLeft: 0 }),
    {
      thrown: state.lightning.thrown.filter(isKept),
      deferred: state.lightning.deferred.filter(isKept),
      ordered: state.lightning.ordered.filter(isKept),
    },
  );
}

export function freshTurn(
  playerId: PlayerId,
  number: number,
  owesWindowAfter: Turn["owesWindowAfter"],
): Turn {
  return {
    playerId,
    number,
    landedOn: null,
    isOver: false,
    owesWindowAfter,
    hasDwarfsLetter: false,
    questionsAsked: 0,
    noCount: 0,
    roundSculptureId: null,
    silentIds: [],
  };
}

export function withTurn(state: Playing, change: Partial<Turn>): Playing {
  return { ...state, turn: { ...state.turn, ...change } };
}

function withLightning(state: Playing, change: Partial<Lightning>): Playing {
  return { ...state, lightning: { ...state.lightning, ...change } };
}

export function bySeat({ players }: Playing, throws: LightningThrow[]): LightningThrow[] {
  return merged(
    throws,
    players.map(({ id }) => id),
  );
}

/** One throw for each thrower, in the given order: no trace remains of who was faster. */
function merged(throws: LightningThrow[], order: PlayerId[]): LightningThrow[] {
  return order.flatMap((playerId) => {
    const own = throws.filter((each) => each.playerId === playerId);
    const count = own.reduce((sum, each) => sum + each.count, 0);
    return count > 0 ? [{ playerId, count }] : [];
  });
}
