import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Ending } from "./ending/ending";
import { Lobby } from "./lobby/lobby";
import { Session, SessionContext } from "./session/session";
import { Studio } from "./studio/studio";
import { Table } from "./table/table";

const SCREENS = { lobby: Lobby, sculpting: Studio, playing: Table, finished: Ending };

export function GameScreen({ gameId, isWatching }: { gameId: string; isWatching: boolean }): JSX.Element | null {
  const session = useMemo(() => new Session(gameId, isWatching), [gameId, isWatching]);
  useEffect(() => session.start(), [session]);
  if (!session.isLoaded) return null;
  const Screen = SCREENS[session.game.phase];
  return (
    <SessionContext.Provider value={session}>
      <Screen />
    </SessionContext.Provider>
  );
}
