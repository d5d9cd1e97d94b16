import type { JSX } from "preact";
import { joinRematch, latestGameIds, seenBy, tokens } from "../session/seats";
import { useSession } from "../session/session";
import { useLoaded, useTask } from "../shared/hooks";
import { language, texts } from "../shared/language";
import { PlayerName } from "../shared/pawn";

const say = () => texts().lobby.heldSeats;

function timeOf(until: string): string {
  const date = new Date(until);
  const dateStyle = date.toDateString() === new Date().toDateString() ? undefined : "short";
  return date.toLocaleString(language.value, { dateStyle, timeStyle: "short" });
}

export function HeldSeats(): JSX.Element | null {
  const { heldSeats } = useSession().game;
  if (heldSeats.length === 0) return null;
  return (
    <ul class="held-seats plain">
      {heldSeats.map(({ name, color, until }) => (
        <li key={name}>
          <PlayerName player={{ name, color }} />
          <span class="tag">{say().until(timeOf(until))}</span>
        </li>
      ))}
    </ul>
  );
}

/** A rematch doesn't name the game before it, so this many of the browser's latest are asked. */
const GAMES_ASKED = 3;

async function findGameBefore(gameId: string): Promise<string | undefined> {
  const ids = latestGameIds().slice(0, GAMES_ASKED);
  const games = await Promise.all(ids.map((id) => seenBy(id, tokens.value[id] ?? "")));
  return games.find((game) => game?.nextGameId === gameId)?.id;
}

/** For a returning player who came by a link. The join form would find their own name taken. */
export function TakeHeldSeat(): JSX.Element | null {
  const { id } = useSession().game;
  const [, run] = useTask();
  const beforeId = useLoaded(() => findGameBefore(id), id);
  if (!beforeId) return null;
  return (
    <button type="button" class="primary" onClick={() => run(() => joinRematch(beforeId))}>
      {say().take}
    </button>
  );
}
