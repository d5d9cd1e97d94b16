import { isProblem } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Ending } from "./ending/ending";
import { Connection, Frame } from "./game/frame";
import { Lobby } from "./lobby/lobby";
import { areSeatsSaved, practiceGameId } from "./session/seats";
import { Session, SessionContext } from "./session/session";
import { wasDropped } from "./shared/away";
import { texts } from "./shared/language";
import { lazy } from "./shared/lazy";
import { inPlainWords } from "./shared/problems";
import { ScriptFailure, useScript } from "./shared/script";
import { Table } from "./table/table";

const say = () => texts().game.screen;

const Dropped = lazy(async () => (await import("./seldom")).Dropped);
const Tips = lazy(async () => (await import("./seldom")).Tips);
const UnsavedSeat = lazy(async () => (await import("./seldom")).UnsavedSeat);

function Studio(): JSX.Element | null {
  const script = useScript(() => import("./studio/studio"));
  if (script === "failed") return <ScriptFailure text={say().noStudio} />;
  return script === "loading" ? null : <script.Studio />;
}

const SCREENS = { lobby: Lobby, sculpting: Studio, playing: Table, finished: Ending };

export function GameScreen({
  gameId,
  isWatching,
}: {
  gameId: string;
  isWatching: boolean;
}): JSX.Element {
  const session = useMemo(() => new Session(gameId, isWatching), [gameId, isWatching]);
  useEffect(() => session.start(), [session]);
  const phase = session.isLoaded ? session.game.phase : null;
  useLayoutEffect(() => void scrollTo(0, 0), [phase]);

  if (session.failure) {
    const isDeleted = session.isLoaded && isProblem(session.failure, "game_not_found");
    return (
      <section class="card stack narrow">
        <p role="alert">{isDeleted ? say().deleted : inPlainWords(session.failure)}</p>
        <a href="/">{say().home}</a>
      </section>
    );
  }
  const isDropped =
    phase && !session.game.you && wasDropped(session.events, session.notes.value.playerId);
  const Screen = isDropped ? Dropped : phase && SCREENS[phase];
  const isSeated = !!phase && !!session.game.you;
  return (
    <SessionContext.Provider value={session}>
      {isSeated && practiceGameId.value === gameId && <Tips />}
      {session.isLoaded && <Frame />}
      <Connection />
      {isSeated && !areSeatsSaved.value && <UnsavedSeat />}
      {Screen ? <Screen /> : <p class="narrow">{say().loading}</p>}
    </SessionContext.Provider>
  );
}
