import type { Game } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goTo, linkTo, place } from "../session/place";
import { client, joinRematch, tokens } from "../session/seats";
import { useSession } from "../session/session";
import { useTask } from "../shared/hooks";
import { texts } from "../shared/language";

const say = () => texts().ending.rematch;

/** How long a shared screen keeps the reveal, once the first player has moved on. */
const REVEAL_MS = 60_000;

/** The next game's phase, followed until it leaves the lobby. Undefined until it is known. */
function useNextPhase(nextGameId: string | null): Game["phase"] | undefined {
  const [phase, setPhase] = useState<Game["phase"]>();
  useEffect(() => {
    if (!nextGameId) return;
    const stopper = new AbortController();
    async function follow(gameId: string): Promise<void> {
      for await (const { game } of client().game(gameId).follow({ signal: stopper.signal })) {
        // A lobby that release 1.0 let everyone abandon is replaced by asking again.
        setPhase(game.players.length === 0 ? "lobby" : game.phase);
        if (game.phase !== "lobby") return;
      }
    }
    // If it can't be followed, asking to join it says why.
    follow(nextGameId).catch(() => stopper.signal.aborted || setPhase("lobby"));
    return () => stopper.abort();
  }, [nextGameId]);
  return phase;
}

function showOnSharedScreen(gameId: string): void {
  // With an entry of its own in the history, Back would only come here again.
  history.replaceState(null, "", linkTo(gameId, true));
  place.value = { ...place.value, gameId };
}

export function Rematch(): JSX.Element {
  const session = useSession();
  const { id, nextGameId, you } = session.game;
  const { isWatching } = place.value;
  const [isBusy, run] = useTask();
  const nextPhase = useNextPhase(nextGameId);
  const hasBegun = !!nextPhase && nextPhase !== "lobby";
  const moves = session.events.filter((event) => event.type === "rematch_joined");
  const hasMovedOn =
    !!tokens.value[nextGameId ?? ""] || moves.some(({ playerId }) => playerId === you?.playerId);
  const mayJoin = !nextGameId || nextPhase === "lobby" || (hasBegun && hasMovedOn);

  // Nobody stands by a shared screen, so it follows the players, however late it hears of them.
  const openedAt = moves[0]?.at;
  useEffect(() => {
    if (!isWatching || !nextGameId || !openedAt) return;
    const waitMs = hasBegun ? 0 : Date.parse(openedAt) + REVEAL_MS - session.now();
    const timer = setTimeout(() => showOnSharedScreen(nextGameId), Math.max(0, waitMs));
    return () => clearTimeout(timer);
  }, [nextGameId, openedAt, hasBegun]);

  return (
    <div class="stack" aria-busy={isBusy}>
      {session.can("rematch") && mayJoin && (
        <button
          type="button"
          class="primary"
          onClick={() => run(async () => goTo(await joinRematch(id)))}
        >
          {hasBegun ? say().back : nextGameId ? say().join : say().rematch}
        </button>
      )}
      {you && hasBegun && !hasMovedOn && (
        <p role="status">{nextPhase === "finished" ? say().over : say().begun}</p>
      )}
      {nextGameId && isWatching && <p class="hint">{say().follows}</p>}
      {nextGameId && (
        <button type="button" onClick={() => (isWatching ? showOnSharedScreen : goTo)(nextGameId)}>
          {say().watch}
        </button>
      )}
    </div>
  );
}
