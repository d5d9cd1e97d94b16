import { type Signal, signal } from "@preact/signals";

/** Where the page is: at home, or at `/?game=ID`, with `&watch` for a shared screen. */
export interface Place {
  readonly gameId: string | null;
  readonly isWatching: boolean;
}

function here(): Place {
  const query = new URLSearchParams(location.search);
  return { gameId: query.get("game"), isWatching: query.has("watch") };
}

export const place: Signal<Place> = signal(here());
addEventListener("popstate", () => {
  place.value = here();
});

export function linkTo(gameId: string | null, isWatching = false): string {
  const query = gameId ? `?game=${encodeURIComponent(gameId)}${isWatching ? "&watch" : ""}` : "";
  return `${location.origin}/${query}`;
}

export function goTo(gameId: string | null, isWatching = false): void {
  history.pushState(null, "", linkTo(gameId, isWatching));
  place.value = here();
}

/** The server forgives an id in lower case, but seats are kept under its true spelling. */
export function correctId(gameId: string): void {
  history.replaceState(null, "", linkTo(gameId, place.value.isWatching));
  place.value = here();
}
