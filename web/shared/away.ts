import type { Game, GameEvent, Player } from "barbarossa";
import { bilingual } from "./language";
import { isolate } from "./names";

const say = bilingual(
  {
    host: (name: string) => `${name} is away, so any player may add bots and start.`,
    lobby: (name: string) => `${name} is away, and keeps their seat.`,
    sculpting: (name: string) =>
      `${name} is away. Once everyone here is ready, they have two more minutes at most.`,
    playing: (name: string) => `${name} is away, so their decisions run out after five seconds.`,
  },
  {
    host: (name: string) => `${name} 暫時離開了，任何玩家都可以加入電腦玩家並開始遊戲。`,
    lobby: (name: string) => `${name} 暫時離開了，座位會保留。`,
    sculpting: (name: string) => `${name} 暫時離開了。在場的人都捏好後，最多再等兩分鐘。`,
    playing: (name: string) => `${name} 暫時離開了，每次決定只等五秒。`,
  },
);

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
