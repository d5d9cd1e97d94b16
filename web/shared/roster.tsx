import type { Game, Player } from "barbarossa";
import type { JSX } from "preact";
import { joinedIn } from "../session/masking";
import { goTo } from "../session/place";
import { keepSeat } from "../session/seats";
import { useSession } from "../session/session";
import { aboutAbsence } from "./away";
import { texts } from "./language";
import { isolate, namesOf } from "./names";
import { PlayerName } from "./pawn";
import { PlayerTag } from "./player-tag";
import { Whereabouts } from "./whereabouts";

const say = () => texts().shared.roster;

/** R23 */
function endsWithout({ phase, players }: Game, { id }: Player): boolean {
  const rest = players.filter((player) => !player.hasLeft && player.id !== id);
  if (phase === "lobby") return false;
  return rest.length < (phase === "sculpting" ? 3 : 2) || rest.every(({ isBot }) => isBot);
}

function isOpen({ phase, needsJoinCode }: Game): boolean {
  return phase === "lobby" && !needsJoinCode;
}

/** After a removal that nothing makes stick. */
function CodeOffer(): JSX.Element | null {
  const session = useSession();
  const { game, events } = session;
  if (!isOpen(game) || !session.can("setJoinCode")) return null;
  const botIds = joinedIn(events).flatMap(({ id, isBot }) => (isBot ? [id] : []));
  const last = events.findLast(
    (event) =>
      event.type === "join_code_changed" ||
      (event.type === "player_left" &&
        event.reason === "removed" &&
        !botIds.includes(event.playerId)),
  );
  if (last?.type !== "player_left") return null;
  return (
    <>
      <p class="hint">{say().mayReturn}</p>
      <button type="button" onClick={() => session.act((seat) => seat.setJoinCode())}>
        {say().drawCode}
      </button>
    </>
  );
}

function Seat({ player }: { player: Player }): JSX.Element {
  const session = useSession();
  const { game, me } = session;
  const isMe = player.id === me?.id;
  const voterIds = session.agreedIds("removal", player.id);
  const mayRemove = session.can("removePlayer")?.playerIds?.includes(player.id);
  const name = isolate(player.name);
  const [label, question] = isMe
    ? [say().leave, say().sureToLeave]
    : game.isMatched
      ? [say().vote, say().sureToVote(name)]
      : [
          say().remove,
          (isOpen(game) && !player.isBot ? say().sureWithoutCode : say().sureToRemove)(name),
        ];

  async function remove(): Promise<void> {
    if (!confirm(endsWithout(game, player) ? `${question}\n\n${say().endsGame}` : question)) return;
    const isDone = await session.act((seat) => seat.removePlayer({ playerId: player.id }));
    if (!isDone || !isMe) return;
    keepSeat({ gameId: game.id });
    goTo(null);
  }

  return (
    <li>
      <span>
        <PlayerName player={player} />
        <PlayerTag player={player} />
        <Whereabouts player={player} />
        {player.id === game.hostId && <span class="tag">{say().host}</span>}
        {game.phase === "sculpting" && (
          <span class={player.ready ? "tag good" : "tag"}>
            {player.ready ? say().ready : say().sculpting}
          </span>
        )}
      </span>
      {mayRemove && (
        <button type="button" class="quiet" onClick={remove}>
          {label}
          <span class="visually-hidden" translate={false}>
            {" "}
            {player.name}
          </span>
        </button>
      )}
      {player.isAway && (
        <p class="hint" translate={false}>
          {aboutAbsence(game, player)}
        </p>
      )}
      {voterIds.length > 0 && (
        <p class="hint" translate={false}>
          {say().votes(namesOf(game, voterIds))}
        </p>
      )}
    </li>
  );
}

/** Who is at the table, with a way to leave, or to remove someone. */
export function Roster(): JSX.Element {
  const { players } = useSession().game;
  return (
    <>
      <ul class="roster plain">
        {players.map((player) => !player.hasLeft && <Seat key={player.id} player={player} />)}
      </ul>
      <CodeOffer />
    </>
  );
}
