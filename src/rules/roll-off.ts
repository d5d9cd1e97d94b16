import type { LightningRoll } from "../protocol/events/lightning";
import type { PlayerId } from "../protocol/ids";

/**
 * R16: throwers roll in seat order, and the highest goes first. Those who tie roll again among
 * themselves, and a higher tie is settled in full before a lower one rolls.
 */
export function rollOff(
  throwers: PlayerId[],
  roll: () => number,
): { order: PlayerId[]; rolls: LightningRoll[] } {
  const rolls: LightningRoll[] = [];

  function rank(playerIds: PlayerId[], round: number): PlayerId[] {
    if (playerIds.length < 2) return playerIds;
    const rolled = playerIds.map((playerId) => ({ playerId, value: roll(), round }));
    rolls.push(...rolled);
    return [6, 5, 4, 3, 2, 1].flatMap((face) => {
      const tied = rolled.filter(({ value }) => value === face).map(({ playerId }) => playerId);
      return rank(tied, round + 1);
    });
  }

  return { order: rank(throwers, 1), rolls };
}
