import type { PlayerId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import { Color } from "../protocol/pieces";
import { isRefusal, type Refusal, refuse, refuseFor } from "../protocol/problems";
import { during } from "./action";
import { heldSeats } from "./held-seats";
import { lookTheSame } from "./names";
import type { Lobby, Seat } from "./state";
import type { Table } from "./table";

/** R2 */
const STARTING_KIT = { tile: 1, gems: 12, lightningLeft: 3, score: 0 };

export function makeHost(table: Table, { playerId }: Seat): void {
  table.record({ type: "host_changed", hostId: playerId, isVacant: false });
}

interface Newcomer {
  readonly name: string;
  readonly color?: Color;
  /** The name in a rematch's held seat that is theirs. */
  readonly heldAs?: string;
  /** Whether a taken name gains a number, and a taken colour is swapped, in place of a refusal. */
  readonly isFlexible?: boolean;
  readonly isBot?: boolean;
}

/** R1 */
export function takeSeat(table: Table, wish: Newcomer): Seat | Refusal {
  const lobby = during("lobby", table.state);
  if (isRefusal(lobby)) return lobby;
  const others = [...lobby.players, ...heldSeats(lobby).filter(({ name }) => name !== wish.heldAs)];
  if (others.length >= lobby.settings.maxPlayers) {
    const isHeld = others.length > lobby.players.length;
    return refuse("game_full", isHeld ? "The free seats are held. See `heldSeats`." : undefined);
  }
  const { isBot = false } = wish;
  // The bots that fill a table at its deadline can't wait.
  const tooMany = !isBot && whyNoJoin(lobby, table.now);
  if (tooMany) return tooMany;

  const names = wish.isFlexible ? numbered(wish.name) : [wish.name];
  const name = names.find((each) => !others.some((other) => lookTheSame(other.name, each)));
  if (!name) return refuse("name_taken");
  const free = Color.options.filter((each) => others.every((other) => other.color !== each));
  const fallback = wish.isFlexible || !wish.color ? free[0] : undefined;
  const color = free.find((each) => each === wish.color) ?? fallback;
  if (!color) return refuse("color_taken");

  const id = `p${lobby.tally.players + 1}` as PlayerId;
  const player = {
    id,
    name,
    color,
    ...STARTING_KIT,
    ready: false,
    hasLeft: false,
    isBot,
    isAway: false,
  };
  table.record({ type: "player_joined", player, botSeed: isBot ? table.drawSecret() : null });
  if (lobby.isHostVacant && !isBot) makeHost(table, { playerId: id });
  return { playerId: id };
}

/** A name, and then as many numbered ones as a table could need. */
function numbered(name: string): string[] {
  const stem = [...name.trim()].slice(0, LIMITS.nameLength - 2).join("");
  return [name, ...[2, 3, 4, 5, 6, 7].map((number) => `${stem} ${number}`)];
}

/** Joining and leaving in a loop only slows a lobby down, for as long as it goes on. */
export function whyNoJoin({ tally, joinsRegainedAt }: Lobby, now: number): Refusal | undefined {
  if (tally.players >= LIMITS.joins) {
    return refuse("game_full", "Too many have come and gone. Create a new game.");
  }
  const wait = (joinsRegainedAt - now) / 1000 - (LIMITS.joinBurst - 1) * LIMITS.joinSeconds;
  if (wait <= 0) return undefined;
  return refuseFor(Math.ceil(wait), "Too many have come and gone just now. Wait a little.");
}

/** The seats that are neither taken nor held. */
export function freeSeats(lobby: Lobby): number {
  return lobby.settings.maxPlayers - lobby.players.length - heldSeats(lobby).length;
}
