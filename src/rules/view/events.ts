import type { GameEvent } from "../../protocol/events";
import type { Fact } from "../facts";
import { isAmong, type Viewer, viewGuess, viewLetter, viewSculpture } from "./secrets";

/**
 * A fact as one viewer sees it. It takes no state, so an event looks the same live and on resuming.
 * The switch has no default: a new type doesn't compile until someone has said who may see it.
 */
export function viewEvent(fact: Fact, viewer: Viewer): GameEvent {
  const { seq, at, byClock, actorId, byOperator } = fact;
  const envelope = { seq, at, byClock, actorId, ...(byOperator && { byOperator }) };
  switch (fact.type) {
    case "game_created": {
      const { type, gameId, settings, commitment, isRematch, isMatched } = fact;
      return { ...envelope, type, gameId, settings, commitment, isRematch, isMatched };
    }
    case "player_joined":
      return { ...envelope, type: fact.type, player: fact.player };
    case "sculpting_started":
      return { ...envelope, type: fact.type, sculpturesEach: fact.sculpturesEach };
    // Not even hindsight shows a draft: one that was thrown away never was in the game.
    case "sculpture_added":
    case "sculpture_changed": {
      const { type, playerId } = fact;
      const sculpture = viewer.playerId === playerId ? viewSculpture(fact.sculpture, viewer) : null;
      return { ...envelope, type, playerId, sculpture };
    }
    case "sculpture_removed": {
      const { type, playerId } = fact;
      const sculptureId = viewer.playerId === playerId ? fact.sculptureId : null;
      return { ...envelope, type, playerId, sculptureId };
    }
    case "sculpting_finished": {
      const sculptures = fact.sculptures.map((each) => viewSculpture(each, viewer));
      return { ...envelope, type: fact.type, playerId: fact.playerId, sculptures };
    }
    case "media_withdrawn":
      return { ...envelope, type: fact.type, sculpture: viewSculpture(fact.sculpture, viewer) };
    case "content_withdrawn":
      return { ...envelope, type: fact.type, playerId: fact.playerId };
    case "join_code_changed":
      return { ...envelope, type: fact.type, needsJoinCode: fact.needsJoinCode };
    case "word_revealed": {
      const { type, sculptureId, sculptorId, toPlayerId } = fact;
      const secret =
        toPlayerId === null || isAmong(viewer, toPlayerId, sculptorId)
          ? { word: fact.word, aliases: fact.aliases, spelling: fact.spelling }
          : { word: null, aliases: null, spelling: null };
      return { ...envelope, type, sculptureId, sculptorId, toPlayerId, ...secret };
    }
    case "letter_asked":
      return { ...envelope, type: fact.type, letter: viewLetter(fact.letter, viewer) };
    case "guess_made":
      return { ...envelope, type: fact.type, guess: viewGuess(fact.guess, viewer) };
    case "guess_judged": {
      const { type, byServer } = fact;
      return { ...envelope, type, guess: viewGuess(fact.guess, viewer), byServer };
    }
    // These are public in every field, and are stored just as the spec declares them.
    case "settings_changed":
    case "deck_set":
    case "deck_removed":
    case "player_left":
    case "host_changed":
    case "play_started":
    case "waiting_started":
    case "clock_ran_out":
    case "clock_stopped":
    case "clock_started":
    case "turn_started":
    case "turn_ended":
    case "die_rolled":
    case "gems_spent":
    case "pawn_moved":
    case "gem_gained":
    case "question_asked":
    case "question_answered":
    case "question_rejected":
    case "question_dropped":
    case "action_passed":
    case "sculpture_solved":
    case "score_changed":
    case "lightning_thrown":
    case "lightning_window_opened":
    case "lightning_window_closed":
    case "lightning_ordered":
    case "lightning_used":
    case "lightning_returned":
    case "game_finished":
    case "rematch_joined":
    case "settings_adjusted":
    case "lightning_declined":
    case "message_sent":
    case "seats_held":
    case "seats_released":
    case "consent_given":
    case "seat_recovered":
    case "host_token_replaced":
    case "player_away":
    case "player_back":
    case "deadline_moved":
      return fact;
  }
}
