import "./ring.css";
import type { Player, TileKind } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { Die, Icon } from "../shared/icons";
import { texts } from "../shared/language";
import { Pawn } from "../shared/pawn";
import { useDecisionFocus } from "./focus";
import { tileNames } from "./terms";

const say = () => texts().table.ring;

function Tile({ kind, tile }: { kind: TileKind; tile: number }): JSX.Element {
  const session = useSession();
  const { players, board } = session.game;
  const gems = session.can("spendGems")?.moves?.find((move) => move.tile === tile)?.gems;
  const here = players.filter((player) => player.tile === tile && !player.hasLeft);
  const face = (
    <>
      <Icon name={kind} />
      <span aria-hidden={gems !== undefined}>{tileNames()[kind]}</span>
      {gems && (
        <span class="price" aria-hidden="true">
          <Icon name="gem" />
          {gems}
        </span>
      )}
    </>
  );
  return (
    <li class={`on-ring ${kind}`} style={{ "--angle": `${(tile - 1) / board.tiles.length}turn` }}>
      {gems ? (
        <button
          type="button"
          class="tile"
          onClick={() => session.decide((seat, now) => seat.spendGems({ ...now, gems }))}
        >
          <span class="visually-hidden">{say().price(tileNames()[kind], gems)}</span>
          {face}
        </button>
      ) : (
        <div class="tile">{face}</div>
      )}
      <span class="visually-hidden">{here.map(({ name }) => name).join(", ")}</span>
    </li>
  );
}

function Walker({ player }: { player: Player }): JSX.Element {
  const { game, events } = useSession();
  // The angle only ever grows, so that the pawn is seen to walk clockwise, even a full circle.
  const steps = events.reduce(
    (sum, event) =>
      event.type === "pawn_moved" && event.playerId === player.id ? sum + event.steps : sum,
    0,
  );
  const company = game.players.filter(({ tile, hasLeft }) => tile === player.tile && !hasLeft);
  const place = company.indexOf(player) - (company.length - 1) / 2;
  return (
    <span
      class={`on-ring walker ${game.turn?.playerId === player.id ? "on-turn" : ""}`}
      style={{
        "--angle": `${steps / game.board.tiles.length}turn`,
        "--place": `${place * Math.min(34, 130 / company.length)}deg`,
      }}
    >
      <Pawn color={player.color} />
    </span>
  );
}

export function Ring(): JSX.Element {
  const session = useSession();
  const { board, players, waiting } = session.game;
  const canRoll = session.can("rollDie") !== undefined;
  const ring = useDecisionFocus(canRoll && waiting?.id);
  const move = session.events.findLast(
    ({ type }) => type === "die_rolled" || type === "gems_spent",
  );
  return (
    <section
      ref={ring}
      tabIndex={-1}
      class="ring"
      aria-label={say().title}
      aria-busy={session.isDeciding}
    >
      {session.me && (
        <p class="purse">
          <Icon name="gem" label={say().purse} /> {session.me.gems}
        </p>
      )}
      <div class="hub">
        {canRoll ? (
          <button
            type="button"
            class="primary"
            onClick={() => session.decide((seat, now) => seat.rollDie(now))}
          >
            <span aria-hidden="true">
              <Die value={5} />
            </span>
            {say().roll}
          </button>
        ) : move?.type === "die_rolled" ? (
          <Die key={move.seq} value={move.value} />
        ) : (
          <img src="/icon.svg" alt="" />
        )}
      </div>
      <ol class="plain">
        {board.tiles.map((kind, at) => (
          <Tile key={at} kind={kind} tile={at + 1} />
        ))}
      </ol>
      {players.map((player) => !player.hasLeft && <Walker key={player.id} player={player} />)}
    </section>
  );
}
