import type { Color, Player } from "barbarossa";
import type { JSX } from "preact";

/** Each colour has a shape too, so that colour is never the only signal. */
const SHAPES: Record<Color, string> = {
  red: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z",
  yellow: "m12 1.5 3.2 6.9 7.3.9-5.4 5.1 1.4 7.4-6.5-3.7-6.5 3.7 1.4-7.4L1.5 9.3l7.3-.9z",
  blue: "M3 3h18v18H3z",
  green: "M12 2 23 21H1z",
  purple: "m12 1 11 11-11 11L1 12z",
  orange: "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z",
};

export function Pawn({ color }: { color: Color }): JSX.Element {
  return (
    <svg class={`pawn ${color}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[color]} />
    </svg>
  );
}

/** `bdi` keeps a right-to-left name from reordering the sentence around it. */
export function PlayerName({
  player,
}: {
  player: Pick<Player, "name" | "color"> | undefined;
}): JSX.Element | null {
  if (!player) return null;
  return (
    <span class="player-name">
      <Pawn color={player.color} />
      <bdi>{player.name}</bdi>
    </span>
  );
}
