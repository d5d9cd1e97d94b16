import { signal } from "@preact/signals";
import { isProblem, type Player } from "barbarossa";
import type { JSX } from "preact";
import { linkToSeat, place } from "../session/place";
import { useSession } from "../session/session";
import { useTask } from "../shared/hooks";
import { bilingual } from "../shared/language";
import { isolate, namesOf } from "../shared/names";
import { PlainError } from "../shared/problems";
import { ShareLink } from "../shared/share-link";

const say = bilingual(
  {
    title: "Recover a lost seat",
    how: "If someone has lost their device, two other players, or a host who doesn’t play, can make them a new link. Their old device is signed out, and everyone is told.",
    nobody: "Everyone else is connected.",
    recover: (name: string) => `Recover ${name}’s seat`,
    agreed: (names: string, name: string) =>
      `${names} agreed to recover ${name}’s seat. It takes one more player.`,
    inUse: (name: string) => `${name} was here less than a minute ago. Try again in a minute.`,
    handOn: (name: string) => `Give this link to ${name} alone. It shows their secret words.`,
    link: (name: string) => `Link to ${name}’s seat`,
    again: (name: string) =>
      `Start again? The link that you have for ${name} will stop working once there is a new one.`,
    lost: "Lost your seat? Ask the others to press “Recover a lost seat”, and open the link that they get.",
  },
  {
    title: "找回遺失的座位",
    how: "有人的裝置不能用時，另外兩位玩家（或不參加的主持人）可以替他產生新連結。舊裝置會被登出，而且所有人都會知道。",
    nobody: "其他人都在線上。",
    recover: (name: string) => `找回 ${name} 的座位`,
    agreed: (names: string, name: string) => `${names} 同意找回 ${name} 的座位，還需要一位玩家。`,
    inUse: (name: string) => `${name} 一分鐘內還在線上，請過一分鐘再試。`,
    handOn: (name: string) => `這個連結只能交給 ${name}，裡面看得到他的謎底。`,
    link: (name: string) => `${name} 的座位連結`,
    again: (name: string) => `要重來一次嗎？新連結產生後，你手上 ${name} 的連結就會失效。`,
    lost: "座位不見了嗎？請其他玩家按「找回遺失的座位」，再打開他們拿到的連結。",
  },
);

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
  const agreedIds = game.consents
    .filter(({ kind, aboutId }) => kind === "recovery" && aboutId === player.id)
    .map(({ playerId }) => playerId);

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
