import type { Game, GameEvent } from "../client/index.js";

const ANSWERS = { yes: "Yes.", no: "No.", possibly: "Possibly.", dont_know: "I don't know." };

/** An event in lines of plain English. Mere bookkeeping has none. */
export function narrate(event: GameEvent, game: Game): string[] {
  const name = (playerId: string): string =>
    game.players.find(({ id }) => id === playerId)?.name ?? playerId;
  const piece = (sculptureId: string): string => {
    const sculpture = game.sculptures.find(({ id }) => id === sculptureId);
    return sculpture ? `${name(sculpture.sculptorId)}'s ${sculptureId}` : sculptureId;
  };

  switch (event.type) {
    case "player_joined":
      return [`${event.player.name} takes the ${event.player.color} clay.`];
    case "sculpting_finished":
      return [
        `${name(event.playerId)} sculpts ${event.sculptures.map(({ id }) => id).join(" and ")}.`,
      ];
    case "turn_started":
      return ["", `Turn ${event.number}: ${name(event.playerId)}`];
    case "die_rolled":
      return [`  ${name(event.playerId)} rolls a ${event.value}`];
    case "gems_spent":
      return [
        `  ${name(event.playerId)} pays ${event.gems} of ${event.gems + event.gemsLeft} gems`,
      ];
    case "pawn_moved":
      return [`  and lands on the ${event.tileKind} tile.`];
    case "question_answered": {
      const { sculptureId, text, answer } = event.question;
      return [`  About ${piece(sculptureId)}: "${text}" ${answer ? ANSWERS[answer] : ""}`];
    }
    case "letter_asked": {
      const { playerId, position, countFrom, sculptureId } = event.letter;
      const place = countFrom === "end" ? `${position} from the end` : position;
      return [`  ${name(playerId)} is shown letter ${place} of ${piece(sculptureId)}.`];
    }
    case "guess_made":
    case "guess_judged": {
      const { playerId, sculptureId, outcome } = event.guess;
      if (outcome === "pending") return [];
      return [`  ${name(playerId)} guesses at ${piece(sculptureId)}: ${outcome}.`];
    }
    case "action_passed":
      return [`  ${name(event.playerId)} passes.`];
    case "score_changed": {
      const points = `${event.points < 0 ? "" : "+"}${event.points}`;
      return [`    ${name(event.playerId)} ${points} (${event.cause}), now ${event.score}`];
    }
    case "word_revealed":
      return event.word === null ? [] : [`    ${piece(event.sculptureId)} is: ${event.word}`];
    case "lightning_thrown":
      return [`  ⚡ ${name(event.playerId)} throws lightning.`];
    case "lightning_ordered": {
      if (event.rolls.length === 0) return [];
      const rolls = event.rolls.map(({ playerId, value }) => `${name(playerId)} ${value}`);
      return [
        `  ⚡ A simultaneous throw! The dice decide: ${rolls.join(", ")}.`,
        `  ⚡ The order is ${event.order.map(name).join(", then ")}.`,
      ];
    }
    case "game_finished": {
      const { reason, standings, winnerIds } = event.result;
      return [
        "",
        `The game is over: ${reason.replaceAll("_", " ")}.`,
        ...standings.map(({ rank, playerId, score }) => `  ${rank}. ${name(playerId)} ${score}`),
        `Won by ${winnerIds.map(name).join(" and ") || "nobody"}.`,
      ];
    }
    default:
      return [];
  }
}
