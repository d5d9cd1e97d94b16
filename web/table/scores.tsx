import "./scores.css";
import type { Player } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { Icon } from "../shared/icons";
import { texts } from "../shared/language";
import { signed } from "../shared/names";
import { PlayerName } from "../shared/pawn";
import { PlayerTag } from "../shared/player-tag";

const say = () => texts().table.scores;

function Lane({ player }: { player: Player }): JSX.Element {
  const { game } = useSession();
  const { floor, goal } = game.board;
  const along = (score: number): string => `${((score - floor) / (goal - floor)) * 100}%`;
  return (
    <li class={`lane ${player.color}`} aria-current={game.turn?.playerId === player.id}>
      <PlayerName player={player} />
      <span>
        <PlayerTag player={player} />
      </span>
      <span>
        <Icon name="gem" label={say().gems} />
        {player.gems}
      </span>
      <span>
        <Icon name="lightning" label={say().lightning} />
        {player.lightningLeft}
      </span>
      <strong class="score">
        <span class="visually-hidden">{say().points} </span>
        {player.score}
      </strong>
      <span class="track" style={{ "--zero": along(0), "--score": along(player.score) }} />
    </li>
  );
}

export function Scores(): JSX.Element {
  const { players, board, arrowsLeft, nextArrowPoints } = useSession().game;
  const placed = board.sculptorPoints.length - arrowsLeft;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it
    <section class="scores card" tabIndex={0} aria-label={say().title}>
      <header class="row spread">
        <h2>{say().title}</h2>
        <span class="hint">{say().goal(board.goal)}</span>
      </header>
      <ul class="plain">
        {players.map((player) => (
          <Lane key={player.id} player={player} />
        ))}
      </ul>
      <p class="next-arrow">
        <Icon name="arrow" label={say().arrows} />{" "}
        {say().next(signed(nextArrowPoints ?? 0), arrowsLeft)}
      </p>
      <ol class="quiver plain" aria-hidden="true">
        {board.sculptorPoints.map((points, at) => (
          <li key={at} class={at < placed ? "placed" : at === placed ? "next" : ""}>
            {signed(points)}
          </li>
        ))}
      </ol>
    </section>
  );
}
