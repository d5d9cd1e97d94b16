/** The bodies of deliveries, and how much of one the room may fill. */

import type { GameId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import type { AppDeletion } from "../protocol/webhook-posts";
import type { Part } from "../rpc/webhook-parts";

/** More than `bodyOf` adds to an update, apart from the metadata. */
const ENVELOPE_BYTES = 200;
/** A retry has the same events, but its metadata, links and `game` may have grown a little. */
const SPARE_BYTES = 4000;

/** A `WebhookDelivery`. The room has serialized the update already, so its fields are spliced in. */
export function bodyOf(gameId: GameId, metadata: string, timestamp: string, part: Part): string {
  const seat = `"gameId":"${gameId}","playerId":${JSON.stringify(part.playerId)}`;
  const data = `{${seat},"metadata":${metadata},${part.update.slice(1)}`;
  return `{"type":"game.updated","timestamp":"${timestamp}","data":${data}}`;
}

/** An `AppDelivery`, in the same way. */
export function appBodyOf(
  gameId: GameId,
  label: string | null,
  timestamp: string,
  part: Part,
): string {
  const data = `{"gameId":"${gameId}","label":${JSON.stringify(label)},${part.update.slice(1)}`;
  return `{"type":"app.game.updated","timestamp":"${timestamp}","data":${data}}`;
}

export function deletionBodyOf(gameId: GameId, label: string | null, timestamp: string): string {
  return JSON.stringify({
    type: "app.game.deleted",
    timestamp,
    data: { gameId, label },
  } satisfies AppDeletion);
}

export function maxUpdateBytes(metadata: string, isRetry: boolean): number {
  const taken = ENVELOPE_BYTES + new TextEncoder().encode(metadata).length;
  return LIMITS.webhookPostBytes - taken - (isRetry ? 0 : SPARE_BYTES);
}

/** Whether a part that is read again will still fit, even if it isn't known to be a retry. */
export function hasRoomToGrow({ update }: Part, metadata: string): boolean {
  return new TextEncoder().encode(update).length + SPARE_BYTES <= maxUpdateBytes(metadata, false);
}
