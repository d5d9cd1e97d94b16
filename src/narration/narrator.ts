import { intlFor } from "../languages/intl";
import type { Player, Sculpture } from "../protocol/pieces";
import type { Phrases } from "./phrases";

/** Whom and what the texts name. All of it is in the viewer's own view, or was public before. */
export interface Cast {
  readonly players: Pick<Player, "id" | "name">[];
  readonly sculptures: Pick<Sculpture, "id" | "sculptorId" | "letterSource">[];
}

const RIGHT_TO_LEFT =
  /[\p{Bidi_Control}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATES = /[\u2066-\u2069]/g;

/** A language's phrases, with the names to put in them. */
export class Narrator {
  readonly say: Phrases;
  readonly #cast: Cast;

  constructor(say: Phrases, cast: Cast) {
    this.say = say;
    this.#cast = cast;
  }

  /** A player's text can neither begin a line of its own nor reorder the sentence around it. */
  quote(text: string): string {
    const line = text.replace(/\s+/g, " ").trim();
    return RIGHT_TO_LEFT.test(line) ? `\u2068${line.replace(ISOLATES, "")}\u2069` : line;
  }

  /** A null id is a host who doesn't play. */
  name(playerId: string | null): string {
    if (playerId === null) return this.say.host;
    const player = this.#cast.players.find(({ id }) => id === playerId);
    return player ? this.quote(player.name) : this.say.someone;
  }

  names(playerIds: string[]): string {
    return this.list(playerIds.map((id) => this.name(id)));
  }

  list(items: string[]): string {
    return intlFor(this.say.language).list(items);
  }

  /** Each sculptor's pieces are numbered from 1, in the order of `game.sculptures`. */
  piece(sculptureId: string, sculptorId = this.sculpture(sculptureId)?.sculptorId): string {
    const own = this.#cast.sculptures.filter((each) => each.sculptorId === sculptorId);
    const number = own.findIndex(({ id }) => id === sculptureId) + 1;
    return this.say.piece(this.name(sculptorId ?? ""), Math.max(1, number));
  }

  sculpture(sculptureId: string): Cast["sculptures"][number] | undefined {
    return this.#cast.sculptures.find(({ id }) => id === sculptureId);
  }

  sentences(...sentences: (string | false)[]): string {
    return sentences.filter(Boolean).join(this.say.space);
  }
}
