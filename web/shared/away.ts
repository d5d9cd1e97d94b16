import type { Game, GameEvent, Player } from "barbarossa";
import { texts } from "./language";
import { isolate } from "./names";

const say = () => texts().shared.away;

/** What the table will do about a player, if they are away (R34). */
export function aboutAbsence({ phase, hostId }: Game, player: Player | undefined): string | null {
  if (!player?.isAway || phase === "finished") return null;
  if (phase === "sculpting" && player.ready) return say().lobby(isolate(player.name));
  return say()[phase === "lobby" && player.id === hostId ? "host" : phase](isolate(player.name));
}

/** Whether a matched lobby gave up this player's seat because they were away. */
export function wasDropped(events: GameEvent[], playerId: string | null | undefined): boolean {
  const at = events.findIndex(
    (event) => event.type === "player_left" && event.playerId === playerId,
  );
  const before = events[at - 1];
  return (
    before?.type === "player_away" && before.playerId === playerId && before.at === events[at]?.at
  );
}
