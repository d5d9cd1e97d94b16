import { signal } from "@preact/signals";
import { isProblem, type Player } from "barbarossa";
import type { JSX } from "preact";
import { linkToSeat, place } from "../session/place";
import { useSession } from "../session/session";
import { useTask } from "../shared/hooks";
import { texts } from "../shared/language";
import { isolate, namesOf } from "../shared/names";
import { PlainError } from "../shared/problems";
import { ShareLink } from "../shared/share-link";

const say = () => texts().seat.recoverSeat;

/** Links to hand on, by game and player. They outlast a change of screen, and are never stored. */
const links = signal<Record<string, { link: string; version: number }>>({});

function LostSeat({ player }: { player: Player }): JSX.Element {
  const session = useSession();
  const { game, me } = session;
  const [, run] = useTask();
  const name = isolate(player.name);
  const key = `${game.id} ${player.id}`;
  const made = links.value[key];
  const lastRecovery = session.events.findLast(
    (event) => event.type === "seat_recovered" && event.playerId === player.id,
  );
  const link = made && made.version >= (lastRecovery?.seq ?? 0) ? made.link : undefined;
  const agreedIds = session.agreedIds("recovery", player.id);

  async function recover(): Promise<void> {
    if (link && !confirm(say().again(name))) return;
    try {
      const { token, game: after } = await session.seat.recoverSeat({ playerId: player.id });
      if (!token) return;
      const fresh = { link: linkToSeat(game.id, token), version: after.version };
      links.value = { ...links.value, [key]: fresh };
    } catch (error) {
      throw isProblem(error, "seat_in_use") ? new PlainError(say().inUse(name)) : error;
    }
  }

  return (
    <>
      {link && (
        <>
          <p translate={false}>{say().handOn(name)}</p>
          <ShareLink link={link} label={say().link(name)} />
        </>
      )}
      {agreedIds.length > 0 && (
        <p role="status" translate={false}>
          {say().agreed(namesOf(game, agreedIds), name)}
        </p>
      )}
      {!agreedIds.some((id) => id === me?.id) && (
        <button type="button" translate={false} onClick={() => run(recover)}>
          {say().recover(name)}
        </button>
      )}
    </>
  );
}

/** Lets the table give a new link to a player who can't get back to their seat. */
export function RecoverSeat(): JSX.Element | null {
  const session = useSession();
  const { players, connectedIds, settings, phase, you, hostId, isMatched } = session.game;
  if (!you) {
    // R30: it takes two other people, or a host who doesn't play.
    const people = players.filter(({ isBot, hasLeft }) => !isBot && !hasLeft);
    const couldAgree = people.length > 2 || (hostId === null && !isMatched);
    const mayAsk = settings.seatRecovery && phase !== "finished" && !place.value.isWatching;
    return mayAsk && couldAgree ? <p class="hint">{say().lost}</p> : null;
  }
  const offeredIds = session.can("recoverSeat")?.playerIds ?? [];
  const others = players.filter(({ id }) => offeredIds.includes(id) && id !== you.playerId);
  if (others.length === 0) return null;
  const absent = others.filter(({ id }) => !connectedIds.includes(id));
  return (
    <details>
      <summary>{say().title}</summary>
      <div class="stack">
        <p class="hint">{say().how}</p>
        {absent.length === 0 && <p>{say().nobody}</p>}
        {absent.map((player) => (
          <LostSeat key={player.id} player={player} />
        ))}
      </div>
    </details>
  );
}
