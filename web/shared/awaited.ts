import type { Game } from "barbarossa";

/** Whether the table waits for this seat. */
export function waitsForMe({ waiting, you }: Game): boolean {
  return waiting?.playerIds.some((id) => id === you?.playerId) ?? false;
}
