import { type Signal, signal } from "@preact/signals";
import { findGame } from "barbarossa";

/** Where the page is: at home, or at `/?game=ID`, with `&watch` for a shared screen. */
export interface Place {
  readonly gameId: string | null;
  readonly isWatching: boolean;
}

/** A link that was sent in a message may end in a full stop, a bracket or the next words. */
function here(): Place {
  const typed = new URLSearchParams(location.search).get("game");
  return { gameId: typed && idIn(typed), isWatching: /[?&]watch\b/.test(location.search) };
}

/** Text with no id is kept, so that the game's screen says that there is no such game. */
function idIn(typed: string): string {
  try {
    return findGame(`?game=${typed}`).gameId;
  } catch {
    // What follows an escaped `#` may be a token, which must not be shown or sent as an id.
    return typed.replace(/(?!^)(?:#|%23).*/s, "");
  }
}

export const place: Signal<Place> = signal(here());
addEventListener("popstate", () => {
  place.value = here();
});

export function linkTo(gameId: string | null, isWatching = false): string {
  const query = gameId ? `?game=${encodeURIComponent(gameId)}${isWatching ? "&watch" : ""}` : "";
  return `${location.origin}/${query}`;
}

export function linkToJoin(gameId: string, joinCode?: string | null): string {
  return joinCode ? `${linkTo(gameId)}#code=${joinCode}` : linkTo(gameId);
}

/**
 * What a link's fragment carries, without the rest of the message that it came in. Some apps escape
 * the `#`, once or twice, which makes the fragment a part of the query.
 */
export function secretIn(link: string, name: "code" | "seat"): string | undefined {
  return link.match(new RegExp(`(?:#|%(?:25)?23)${name}(?:=|%(?:25)?3D)([\\w-]+)`, "i"))?.[1];
}

/** Whoever opens it has the seat. The token is in the fragment, which no server is sent. */
export function linkToSeat(gameId: string, token: string): string {
  return `${linkTo(gameId)}#seat=${token}`;
}

function open(link: string): void {
  history.pushState(null, "", link);
  place.value = here();
}

export function goTo(gameId: string | null, isWatching = false): void {
  open(linkTo(gameId, isWatching));
}

export function goToInvitation(gameId: string, joinCode?: string): void {
  open(linkToJoin(gameId, joinCode));
}
