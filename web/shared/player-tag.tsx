import type { Game, Player } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { bilingual } from "./language";

const say = bilingual(
  { you: "you", bot: "bot", away: "away", offline: "offline", left: "left" },
  { you: "你", bot: "電腦", away: "暫離", offline: "離線", left: "已離開" },
);

function tagOf(
  { you, connectedIds, phase }: Game,
  player: Player,
): "you" | "bot" | "away" | "offline" | "left" | null {
  if (player.hasLeft) return "left";
  if (player.id === you?.playerId) return "you";
  if (player.isBot) return "bot";
  if (player.isAway) return "away";
  return phase === "finished" || connectedIds.includes(player.id) ? null : "offline";
}

/** Says who is behind a name, unless it is another person who has the game open. */
export function PlayerTag({ player }: { player: Player | undefined }): JSX.Element | null {
  const { game } = useSession();
  const tag = player && tagOf(game, player);
  return tag ? <span class={`tag ${tag}`}>{say()[tag]}</span> : null;
}
