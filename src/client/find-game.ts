import { ownProblem } from "./problem.js";

export interface FoundGame {
  /** As the server writes it. */
  readonly gameId: string;
  /** The server, if the text has a whole link. Whoever wrote the text chose it. */
  readonly baseUrl?: string;
}

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** Keyboards give these for a hyphen, although Unicode doesn't class them as dashes. */
const LIKE_A_DASH = /[ー−─]/g;
const ESCAPES = /(?:%[\da-f]{2})+/gi;

/** Ten symbols of Crockford's base32, as people type them: in any case and grouping. */
const ID = String.raw`[\da-tv-z](?:[\s\p{Pd}]*[\da-tv-z]){9}(?![\d\p{sc=Latin}])`;
/** The address starts at the nearest `http`, so a link may be wrapped in a redirect. */
const ADDRESS = String.raw`https?://(?:(?!https?://)\S)*?`;
/** The page's link or a URL of the API, even one whose id is damaged. */
const LINK = new RegExp(String.raw`(${ADDRESS})?([?&;]game=|/v1/games/)\s*(${ID})?`, "giu");
const ID_ALONE = new RegExp(String.raw`^[^\p{L}\p{N}]*(${ID})[^\p{L}\p{N}]*$`, "iu");
const WORD = /[\d\p{sc=Latin}]+(?:\p{Pd}[\d\p{sc=Latin}]+)*/gu;

/**
 * Finds a game in what a person typed or pasted: an id or a link, with anything around it. It sends
 * no request, and throws the problem `no_game_id` or `several_game_ids` if it can't tell.
 *
 * @example
 * findGame("Join us at <https://clay.example/?game=7GK2M9XW4T>.");
 * // { gameId: "7GK2M9XW4T", baseUrl: "https://clay.example" }
 */
export function findGame(pasted: string): FoundGame {
  const text = pasted
    .replace(ESCAPES, decode)
    .normalize("NFKC")
    .replace(INVISIBLE, "")
    .replace(LIKE_A_DASH, "-");
  const links = [...text.matchAll(LINK)];
  const found: FoundGame[] =
    links.length > 0 ? links.flatMap(gameAt) : idsIn(text).map((id) => ({ gameId: canonical(id) }));

  const ids = [...new Set(found.map(({ gameId }) => gameId))];
  if (ids.length > 1) {
    const detail = `That text has more than one game id, such as ${ids[0]} and ${ids[1]}. Give just one.`;
    throw ownProblem("several_game_ids", 400, detail);
  }
  const game = found.find(({ baseUrl }) => baseUrl) ?? found[0];
  if (game) return game;
  const fault =
    links.length > 0 ? "That link's game id is cut off or damaged" : "That text has no game id";
  throw ownProblem("no_game_id", 400, `${fault}. An id is 10 letters and digits.`);
}

function gameAt([, address = "", route, id]: RegExpMatchArray): FoundGame[] {
  if (!id) return [];
  const gameId = canonical(id);
  if (!URL.canParse(address)) return [{ gameId }];
  const { origin, pathname } = new URL(address);
  // The API may be served under a path. The page calls the API at its own origin.
  const prefix = route?.startsWith("/") ? pathname.replace(/\/$/, "") : "";
  return [{ gameId, baseUrl: origin + prefix }];
}

/** Many words have ten letters, so only what looks most like an id counts. */
function idsIn(text: string): string[] {
  const alone = ID_ALONE.exec(text)?.[1];
  if (alone) return [alone];
  // A dash may group an id, or join it to a word.
  const words = (text.match(WORD) ?? [])
    .flatMap((word) => [word, ...word.split(/\p{Pd}/u)])
    .filter((word) => ID_ALONE.test(word));
  const mixed = words.filter((word) => /\d/.test(word) && /[a-z]/i.test(word));
  // One id in 42 has no digit. It must then be as the server writes it.
  return mixed.length > 0 ? mixed : words.filter((word) => /^[A-HJKMNP-TV-Z]+$/.test(word));
}

/** No id has an O, I or L, so they are a misread 0 or 1. */
function canonical(id: string): string {
  return id
    .toUpperCase()
    .replace(/[^\dA-Z]/g, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
}

/** Unlike `decodeURIComponent`, this never throws. */
function decode(escapes: string): string {
  return new URLSearchParams(`text=${escapes}`).get("text") ?? "";
}
