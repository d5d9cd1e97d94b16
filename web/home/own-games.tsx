import type { Game } from "barbarossa";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { linkTo } from "../session/place";
import {
  BRIEFLY_MS,
  client,
  keepSeat,
  lastSeen,
  latestGameIds,
  seenBy,
  tokens,
} from "../session/seats";
import { waitsForMe } from "../shared/awaited";
import { texts } from "../shared/language";
import { listed, nameOf, namesOf } from "../shared/names";
import { useRefreshed } from "./use-refreshed";

const say = () => texts().home.ownGames;

/** Each game costs a request. */
const PAGE = 12;
const REFRESH_MS = 30_000;

type Reading = (Game & { isInvited?: boolean }) | "gone" | "unknown";

/** Whether a rematch that we haven't joined is still in its lobby. */
async function isInvitedFrom({ nextGameId, you }: Game): Promise<boolean> {
  if (!nextGameId || tokens.value[nextGameId]) return false;
  if (!you?.legalActions.some(({ operationId }) => operationId === "rematch")) return false;
  const next = await client(BRIEFLY_MS)
    .game(nextGameId)
    .getGame()
    .catch(() => null);
  return next?.phase === "lobby";
}

async function read(gameId: string): Promise<Reading> {
  const token = tokens.value[gameId];
  const game = token && (await seenBy(gameId, token).catch(() => "unknown" as const));
  // Another tab may have taken a new seat meanwhile.
  if (!game && tokens.value[gameId] === token) keepSeat({ gameId });
  if (!game || game === "unknown") return game || "gone";
  lastSeen.set(gameId, game);
  return { ...game, isInvited: await isInvitedFrom(game) };
}

function isAwaited(game: Game): boolean {
  if (game.phase !== "lobby") return waitsForMe(game);
  return game.you?.legalActions.some(({ operationId }) => operationId === "startGame") ?? false;
}

/** Games that wait for us come first, and those that are over last. */
function rankOf(reading: Reading = "unknown"): number {
  if (typeof reading === "string") return reading === "gone" ? 3 : 1;
  if (reading.isInvited) return 0;
  return reading.phase === "finished" ? 2 : isAwaited(reading) ? 0 : 1;
}

function statusOf(game: Reading): string {
  if (typeof game === "string") return say()[game];
  const { phase, waiting } = game;
  if (game.nextGameId) return game.isInvited ? say().invited : say().replayed;
  if (isAwaited(game)) return waiting?.kind === "lightning_window" ? say().lightning : say().yours;
  if (phase === "lobby" || phase === "finished") return say()[phase];
  const names = namesOf(game, waiting?.playerIds ?? []);
  return names ? say().theirs(names) : say().underway;
}

function OwnGame({ gameId, reading }: { gameId: string; reading?: Reading }): JSX.Element {
  const game = lastSeen.get(gameId);
  const names = game && listed(game.players.map(({ id }) => nameOf(game, id)));
  return (
    <li>
      <a href={linkTo(gameId)} class={rankOf(reading) === 0 ? "awaited" : ""}>
        <strong>{names || gameId}</strong>
        <span>{reading ? statusOf(reading) : "…"}</span>
      </a>
    </li>
  );
}

export function OwnGames(): JSX.Element | null {
  const [count, setCount] = useState(PAGE);
  // A seat that is gone keeps its row, or older ones would move up and be read without end.
  const seen = useRef<string[]>([]);
  const arrived = latestGameIds().filter((id) => !seen.current.includes(id));
  seen.current = [...arrived, ...seen.current];
  const ids = seen.current.slice(0, count);

  const known = useRef<Record<string, Reading>>({}).current;
  async function readAll(): Promise<Record<string, Reading>> {
    // The latest game may yet get a rematch.
    const open = ids.filter((id, at) => rankOf(known[id]) < (at === 0 ? 3 : 2));
    await Promise.all(open.map(async (id) => Object.assign(known, { [id]: await read(id) })));
    return { ...known };
  }
  const readings = useRefreshed(readAll, REFRESH_MS, ids.join()) ?? {};

  if (ids.length === 0) return null;
  return (
    <section class="own-games card stack">
      <h2>{say().title}</h2>
      <ul class="games plain">
        {[...ids]
          .sort((one, other) => rankOf(readings[one]) - rankOf(readings[other]))
          .map((id) => (
            <OwnGame key={id} gameId={id} reading={readings[id]} />
          ))}
      </ul>
      {seen.current.length > count && (
        <button type="button" class="quiet" onClick={() => setCount(count + PAGE)}>
          {say().older}
        </button>
      )}
    </section>
  );
}
