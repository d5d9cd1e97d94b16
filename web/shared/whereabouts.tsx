import type { Player } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { texts } from "./language";

const say = () => texts().shared.whereabouts;

/** After the end, where another person is if they are no longer here. */
export function Whereabouts({ player }: { player: Player | undefined }): JSX.Element | null {
  const { game, events, me } = useSession();
  if (game.phase !== "finished" || !player || player.isBot || player.hasLeft) return null;
  const { id } = player;
  if (id === me?.id) return null;
  if (events.some((event) => event.type === "rematch_joined" && event.playerId === id))
    return <span class="tag good">{say().movedOn}</span>;
  return game.connectedIds.includes(id) ? null : <span class="tag offline">{say().gone}</span>;
}
