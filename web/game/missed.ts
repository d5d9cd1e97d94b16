import type { GameEvent } from "barbarossa";
import type { Session } from "../session/session";

/** What was decided for this player while they were away, and they have not yet been told. */
export function missedBy({ events, notes, me }: Session): GameEvent[] {
  if (!me || me.isAway) return [];
  // What one time-out set off shares its time.
  const times = new Set<string>();
  let isAway = false;
  for (const event of events) {
    if (event.type === "player_away" || event.type === "player_back") {
      if (event.playerId === me.id) isAway = event.type === "player_away";
    } else if (isAway && event.seq > (notes.value.caughtUpThrough ?? 0)) {
      const isOwn = event.type === "clock_ran_out" && event.playerIds.includes(me.id);
      if (isOwn || event.type === "sculpting_started") times.add(event.at);
    }
  }
  return events.filter(({ at, text }) => text && times.has(at));
}
