import type { Player } from "barbarossa";
import type { JSX } from "preact";
import { dismissBots } from "../session/bots";
import { goTo } from "../session/place";
import { keepSeat } from "../session/seats";
import { useSession } from "../session/session";
import { bilingual } from "./language";
import { isolate } from "./names";
import { PlayerName } from "./pawn";

const say = bilingual(
  {
    you: "you",
    host: "host",
    ready: "✓ ready",
    sculpting: "sculpting…",
    leave: "Leave",
    remove: "Remove",
    sureToLeave: "Leave this game for good?",
    sureToRemove: (name: string) => `Remove ${name} from this game for good?`,
  },
  {
    you: "你",
    host: "房主",
    ready: "✓ 完成",
    sculpting: "捏黏土中…",
    leave: "離開",
    remove: "移除",
    sureToLeave: "確定要離開這場遊戲嗎？離開後不能再回來。",
    sureToRemove: (name: string) => `確定要把 ${name} 移出這場遊戲嗎？`,
  },
);

/** Who is at the table, with a way to leave, or for the host to remove someone. */
export function Roster(): JSX.Element {
  const session = useSession();
  const { game, me } = session;

  async function remove({ id, name }: Player): Promise<void> {
    const isMe = id === me?.id;
    if (!confirm(isMe ? say().sureToLeave : say().sureToRemove(isolate(name)))) return;
    const isGone = await session.act((seat) => seat.removePlayer({ playerId: id }));
    if (!isGone || !isMe) return;
    keepSeat({ gameId: game.id });
    goTo(null);
    await dismissBots(game.id);
  }

  return (
    <ul class="roster plain">
      {game.players
        .filter(({ hasLeft }) => !hasLeft)
        .map((player) => (
          <li key={player.id}>
            <span>
              <PlayerName player={player} />
              {player.id === me?.id && <span class="tag">{say().you}</span>}
              {player.id === game.hostId && <span class="tag">{say().host}</span>}
              {game.phase === "sculpting" && (
                <span class={player.ready ? "tag good" : "tag"}>
                  {player.ready ? say().ready : say().sculpting}
                </span>
              )}
            </span>
            {session.can("removePlayer")?.playerIds?.includes(player.id) && (
              <button type="button" class="quiet" onClick={() => remove(player)}>
                {player.id === me?.id ? say().leave : say().remove}
                <span class="visually-hidden"> {player.name}</span>
              </button>
            )}
          </li>
        ))}
    </ul>
  );
}
