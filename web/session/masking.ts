/** What players made, as this screen shows it. Games and events pass through here on their way to it. */

import type { GameEvent } from "barbarossa";
import { texts } from "../shared/language";

const PLACEHOLDER = "[withdrawn]";

const say = () => texts().session.masking;

export const placeholder = (): string => say().withdrawn;

/** The fields that hold a player's text, or narration that quotes it. */
const TEXTS = ["name", "text", "description", "word", "spelling"];

/** More marks on one letter than writing needs. */
const STACKED = /(\p{M}{4})\p{M}+/gu;

/** Everyone who has had a seat. The game forgets those who leave before play, but the events don't. */
export function joinedIn(
  events: GameEvent[],
): Extract<GameEvent, { type: "player_joined" }>["player"][] {
  return events.flatMap((event) => (event.type === "player_joined" ? [event.player] : []));
}

const aliasOf = (playerId: string): string => say().player(playerId.slice(1));

/** Narration comes as whole sentences, so a hidden name has to be looked for in them. */
function renaming(events: GameEvent[], hiddenIds: string[]): (text: string) => string {
  const shown = new Map<string, string | null>();
  for (const { id, name } of joinedIn(events)) {
    const quoted = name
      .replace(/\s+/g, " ")
      .replace(/[\u2066-\u2069]/g, "")
      .trim();
    if (hiddenIds.includes(id) && name !== PLACEHOLDER) shown.set(quoted, aliasOf(id));
    else if (!shown.has(quoted)) shown.set(quoted, null);
  }
  // The longest first, so that hiding Ann leaves Ann Lee alone.
  const names = [...shown.keys()]
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[$(-+.?[-^{-}]/g, "\\$&"));
  const pattern = new RegExp(`(?<!\\w)(?:${names.join("|")})(?!\\w)`, "g");
  return (text) => text.replace(pattern, (name) => shown.get(name) ?? name);
}

export type Mask = <Value>(value: Value) => Value;

/** Hides these players' names and sculptures, and puts the placeholder in the page's language. */
export function maskOf(hiddenIds: string[], events: GameEvent[]): Mask {
  const rename = hiddenIds.length > 0 ? renaming(events, hiddenIds) : String;
  const isHidden = (id: unknown): id is string => hiddenIds.includes(id as string);

  function shownText(key: string, text: string): string {
    const named = key === "text" || key === "name" ? rename(text) : text;
    return named.replaceAll(PLACEHOLDER, placeholder()).replace(STACKED, "$1");
  }

  function mask(value: unknown, key = ""): unknown {
    if (typeof value === "string") return TEXTS.includes(key) ? shownText(key, value) : value;
    if (Array.isArray(value)) return value.map((item) => mask(item));
    if (typeof value !== "object" || value === null) return value;
    const shown: Record<string, unknown> = {};
    for (const [name, field] of Object.entries(value)) shown[name] = mask(field, name);
    // The chat leaves out hidden players' messages, which narration would repeat.
    if (shown.type === "message_sent") shown.text = null;
    if ("imageUrl" in shown && isHidden(shown.sculptorId))
      return { ...shown, imageUrl: null, modelUrl: null, description: say().hidden };
    return shown;
  }

  return mask as Mask;
}
