/** R36: a host's own words. The state holds only their number, and the shares while they are needed. */

import type { DeckEntry, HostDeck } from "../protocol/deck";
import { derive } from "../protocol/digest";
import type { PlayerId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import type { Call } from "../protocol/operations/call";
import { isRefusal, type Refusal, refuse, refuseFields } from "../protocol/problems";
import { type Action, hostedLobby, offerLobbyEdit } from "./action";
import { peopleIn, type Shares, type State } from "./state";
import type { Table } from "./table";
import { keyOf } from "./words";

export const setDeck: Action<Call<"setDeck">> = {
  phase: "lobby",
  offer: offerLobbyEdit,
  take(table, { items: sent, isRequired = false }) {
    const entries = new Map<string, DeckEntry>();
    for (const { word, aliases, spelling = null } of sent) {
      const key = keyOf(word);
      if (!entries.has(key)) entries.set(key, { word, aliases: aliases ?? [], spelling });
      if (entries.size > LIMITS.deckEntries)
        return badCount("too_big", `Send at most ${LIMITS.deckEntries} different words.`);
    }
    if (entries.size < LIMITS.fewestDeckEntries) {
      const detail = `Send at least ${LIMITS.fewestDeckEntries} different words. This list has ${entries.size}.`;
      return badCount("too_small", detail);
    }
    layDeck(table, { items: [...entries.values()], isRequired });
  },
};

export const removeDeck: Action<Call<"removeDeck">> = {
  phase: "lobby",
  offer(state, seat) {
    const lobby = hostedLobby(state, seat);
    if (isRefusal(lobby)) return lobby;
    return lobby.deck ? {} : refuse("deck_not_found");
  },
  take(table) {
    table.deckEntries = [];
    table.record({ type: "deck_removed" });
  },
};

export function layDeck(table: Table, { items, isRequired }: HostDeck): void {
  table.deckEntries = items;
  table.record({ type: "deck_set", deck: { count: items.length, isRequired } });
}

/** Equal shares for the people. It has a secret of its own, since a `diceSeed` is public. */
export function deal(table: Table): Shares {
  const people = peopleIn(table.state);
  const left = [...table.deckEntries];
  const each = Math.min(LIMITS.dealtWords, Math.floor(left.length / people.length));
  const secret = table.drawSecret();
  const draw = (): DeckEntry[] => {
    const chance = Number.parseInt(derive("deal", secret, `${left.length}`).slice(0, 12), 16);
    return left.splice(chance % left.length, 1);
  };
  return Object.fromEntries(
    people.map(({ id }) => [id, Array.from({ length: each }, draw).flat()]),
  );
}

export function shareOf(state: State, playerId: PlayerId | null): DeckEntry[] {
  return (state.phase === "sculpting" && playerId && state.shares[playerId]) || [];
}

/** The entry that a player was dealt for a word, if any. Bots are dealt nothing, and may sculpt anything. */
export function dealtEntry(
  state: State,
  playerId: PlayerId,
  word: string,
): DeckEntry | undefined | Refusal {
  const share = shareOf(state, playerId);
  if (share.length === 0) return undefined;
  const key = keyOf(word);
  const entry = share.find((each) => keyOf(each.word) === key);
  return entry ?? (state.deck?.isRequired ? refuse("word_not_dealt") : undefined);
}

function badCount(code: string, detail: string): Refusal {
  return refuseFields({ in: "body", pointer: "/items", code, detail });
}
