import type { Game, Player } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { texts } from "./language";

const say = () => texts().shared.playerTag;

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
