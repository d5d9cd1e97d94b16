import type { Guess } from "../protocol/clues";
import type { GameEvent } from "../protocol/events";
import type { GameResult } from "../protocol/result";
import type { Narrator } from "./narrator";
import { tellRollOff } from "./roll-off";

/**
 * An event in a line of plain text, or null if it isn't worth telling. It is given the event as
 * its viewer sees it, so it has no secret to give away. The switch has no default.
 */
export function tellEvent(event: GameEvent, n: Narrator): string | null {
  const { say } = n;
  const who = "playerId" in event ? n.name(event.playerId) : "";
  switch (event.type) {
    case "game_created":
      return say.created;
    case "settings_changed":
    case "settings_adjusted":
      return say.settingsChanged;
    case "player_joined": {
      const { name, color, isBot } = event.player;
      return say.joined(isBot ? say.bot(n.quote(name)) : n.quote(name), color);
    }
    case "player_left":
      return say.left[event.reason](n.quote(event.name));
    case "host_changed":
      if (event.hostId) return say.hosts(n.name(event.hostId));
      return event.isVacant ? say.hostVacant : say.hostsWithoutPlaying;
    case "join_code_changed":
      return say.joinCode(event.needsJoinCode);
    case "deck_set":
      return say.deckSet(event.deck.count, event.deck.isRequired);
    case "deck_removed":
      return say.deckRemoved;
    case "seats_held":
      return event.seats.length > 0
        ? say.seatsHeld(n.list(event.seats.map(({ name }) => n.quote(name))))
        : null;
    case "seats_released":
      return say.seatsReleased;
    case "consent_given": {
      const { kind, playerId, aboutId } = event.consent;
      return say.consents[kind](n.name(playerId), n.name(aboutId), event.consentsNeeded);
    }
    case "seat_recovered":
      return say.recovered(who, event.actorId === event.playerId ? null : n.name(event.actorId));
    case "host_token_replaced":
      return say.recovered(n.name(null), null);
    case "player_away":
      return say.away(who);
    case "player_back":
      return say.back(who);
    case "content_withdrawn":
      return say.contentWithdrawn;
    case "message_sent":
      return say.message(n.name(event.message.playerId), n.quote(event.message.text));
    case "rematch_joined":
      return say.rematch(who);

    case "sculpting_started":
      return say.sculptingStarted(event.sculpturesEach);
    case "sculpture_added":
      return event.sculpture?.word ? say.drafted(who, n.quote(event.sculpture.word)) : null;
    case "sculpting_finished":
      return say.ready(who, event.sculptures.length);
    case "media_withdrawn":
      return say.mediaWithdrawn(n.piece(event.sculpture.id, event.sculpture.sculptorId));
    case "play_started":
      return say.playStarted(n.name(event.firstPlayerId));

    case "turn_started":
      return say.turn(who, event.number);
    case "die_rolled":
      return say.rolled(who, event.value);
    case "gems_spent":
      return say.paid(who, event.gems, event.gemsLeft);
    case "pawn_moved":
      return say.landed[event.tileKind](who);
    case "gem_gained":
      return say.gemGained(who, event.gemsLeft);
    case "question_asked": {
      const { playerId, sculptureId, text } = event.question;
      return say.asked(n.name(playerId), n.piece(sculptureId), n.quote(text));
    }
    case "question_answered": {
      const { sculptorId, text, answer } = event.question;
      const tell = event.byServer ? say.answeredByServer : say.answered;
      return tell(n.name(sculptorId), n.quote(text), say.answers[answer ?? "dont_know"]);
    }
    case "question_rejected":
      return say.rejected(n.name(event.question.sculptorId), n.quote(event.question.text));
    case "question_dropped":
      return say.dropped(n.quote(event.question.text));
    case "letter_asked": {
      const { letter } = event;
      const place = say.place(letter, n.sculpture(letter.sculptureId)?.letterSource === "spelling");
      return n.sentences(
        say.letterAsked(n.name(letter.playerId), n.piece(letter.sculptureId), place),
        letter.status !== "hidden" && say.letterIs(letter.value && n.quote(letter.value)),
      );
    }
    case "guess_made":
      return tellGuess(event.guess, n);
    case "guess_judged": {
      const { playerId, sculptorId, outcome } = event.guess;
      if (event.byServer) return say.judgedByServer(n.name(playerId));
      return say.judged(n.name(sculptorId), n.name(playerId), outcome === "right");
    }
    case "sculpture_solved":
      return say.solved(who, n.piece(event.sculptureId), event.arrow);
    case "score_changed":
      return say.scored[event.cause](who, event.points, event.score);
    case "word_revealed":
      return event.word && say.revealed(n.piece(event.sculptureId), n.quote(event.word));
    case "action_passed":
      return event.byClock ? null : say.passed(who);

    case "lightning_thrown":
      return n.sentences(say.thrown(who, event.count), event.afterDeclining && say.throwWaits);
    case "lightning_declined":
      return say.declined(who);
    case "lightning_window_opened":
      return say.windowOpened;
    case "lightning_window_closed":
      return event.lapsedIds.length > 0 ? say.lapsed(n.names(event.lapsedIds)) : null;
    case "lightning_ordered":
      return event.rolls.length > 0 ? tellRollOff(event, n) : null;
    case "lightning_returned":
      return say.returned(who, event.count);

    case "clock_ran_out": {
      const { kind } = event;
      if (kind === "start" || kind === "lightning_window") return null;
      return say.timedOut[kind](n.names(event.playerIds));
    }
    case "clock_stopped":
      return say.clockStopped[event.reason];
    case "clock_started":
      return say.clockStarted;
    case "game_finished":
      if (event.byOperator && event.result.reason === "ended_by_host") return say.endedByOperator;
      return tellResult(event.result, n);

    // Bookkeeping. What the table waits for is told in `waiting.text`.
    case "sculpture_changed":
    case "sculpture_removed":
    case "waiting_started":
    case "deadline_moved":
    case "turn_ended":
    case "lightning_used":
      return null;
  }
}

function tellGuess({ playerId, sculptureId, word, outcome }: Guess, n: Narrator): string {
  const guessed = n.say.guessed(n.name(playerId), n.piece(sculptureId), word && n.quote(word));
  return n.sentences(guessed, outcome === "wrong" && n.say.wrong);
}

export function tellResult({ reason, winnerIds, standings }: GameResult, n: Narrator): string {
  if (winnerIds.length === 0) return n.say.ended[reason];
  const scores = standings.map(({ playerId, score }) => `${n.name(playerId)} ${score}`);
  const won = n.say.won(n.names(winnerIds), winnerIds.length > 1);
  return n.sentences(n.say.ended[reason], won, n.say.standings(n.list(scores)));
}
