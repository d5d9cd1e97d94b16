import type { Answer } from "../../src/protocol/clues";
import type { PlayerId } from "../../src/protocol/ids";
import type { Player, Sculpture, TileKind } from "../../src/protocol/pieces";
import { assertPhase, byId } from "../../src/rules/state";
import { ask, guess, pass, remove, roll, sculptureId } from "./commands";
import { DrivenGame } from "./driven-game";

/** Shorthands for stretches of play. They use only legal commands, and never edit the state. */
export class PlayedGame extends DrivenGame {
  /** What the table waits for and from whom, such as "move p1" or "lightning_window p2 p3". */
  get awaits(): string {
    const { waiting } = this.view();
    return waiting ? [waiting.kind, ...waiting.playerIds].join(" ") : "nothing";
  }

  get scores(): number[] {
    return this.view().players.map(({ score }) => score);
  }

  get tokens(): number[] {
    return this.view().players.map(({ lightningLeft }) => lightningLeft);
  }

  get mover(): PlayerId {
    return assertPhase(this.state, "playing").turn.playerId;
  }

  player(id: PlayerId): Player {
    return byId(this.view().players, id);
  }

  sculpture(n: number, viewer?: PlayerId): Sculpture {
    return byId(this.view(viewer).sculptures, sculptureId(n));
  }

  leave(...playerIds: PlayerId[]): this {
    for (const id of playerIds) this.act(id, remove(id));
    return this;
  }

  /** The mover rolls just what it takes to reach the next such tile. */
  landOn(kind: TileKind): this {
    const { tiles } = this.view().board;
    const { tile } = this.player(this.mover);
    const steps = [...tiles, ...tiles].indexOf(kind, tile) + 1 - tile;
    return this.dice(steps).act(this.mover, roll);
  }

  /** The players before pass at the dwarf, which changes no score, gem or token. */
  skipTo(playerId: PlayerId): this {
    this.#closeWindow();
    while (this.mover !== playerId) {
      this.landOn("dwarf");
      if (this.state.waiting?.kind === "letter") this.act(this.mover, pass);
    }
    return this;
  }

  /** The player solves each sculpture in a turn of their own. */
  solve(playerId: PlayerId, ...sculptures: number[]): this {
    for (const n of sculptures) this.skipTo(playerId).landOn("question").act(playerId, guess(n));
    return this.#closeWindow();
  }

  /** The mover asks about a sculpture once for each answer. */
  hear(n: number, ...answers: Answer[]): this {
    for (const answer of answers) this.act(this.mover, ask(n)).answer(answer);
    return this;
  }

  answer(answer: Answer): this {
    const { id, sculptorId } = this.#pending("answer").question;
    return this.act(sculptorId, { type: "answerQuestion", questionId: id, answer });
  }

  reject(): this {
    const { id, sculptorId } = this.#pending("answer").question;
    return this.act(sculptorId, { type: "rejectQuestion", questionId: id });
  }

  judge(outcome: "right" | "wrong"): this {
    const { id, sculptorId } = this.#pending("verdict").guess;
    return this.act(sculptorId, { type: "judgeGuess", guessId: id, outcome });
  }

  #pending<Kind extends "answer" | "verdict">(kind: Kind) {
    const { pending } = assertPhase(this.state, "playing");
    if (pending?.kind !== kind)
      throw new Error(`No ${kind} is due: the table awaits ${this.awaits}`);
    return pending as Extract<typeof pending, { kind: Kind }>;
  }

  #closeWindow(): this {
    return this.state.waiting?.kind === "lightning_window" ? this.runOut() : this;
  }
}
