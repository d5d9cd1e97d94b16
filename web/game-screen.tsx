import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Ending } from "./ending/ending";
import { Lobby } from "./lobby/lobby";
import { startBots } from "./session/bots";
import { Session, SessionContext } from "./session/session";
import { bilingual } from "./shared/language";
import { inPlainWords } from "./shared/problems";
import { Studio } from "./studio/studio";
import { Table } from "./table/table";

const say = bilingual(
  {
    loading: "Finding the table…",
    offline: "Connection lost. Reconnecting…",
    home: "Back to the start",
  },
  { loading: "正在尋找牌桌…", offline: "連線中斷，正在重新連線…", home: "回到首頁" },
);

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
  useEffect(() => (isWatching ? undefined : startBots(gameId)), [gameId, isWatching]);
  const phase = session.isLoaded ? session.game.phase : null;
  // Before the screen's own effects, which may scroll on to a decision.
  useLayoutEffect(() => void scrollTo(0, 0), [phase]);

  if (session.failure) {
    return (
      <section class="card stack narrow">
        <p role="alert">{inPlainWords(session.failure)}</p>
        <a href="/">{say().home}</a>
      </section>
    );
  }
  const Screen = phase && SCREENS[phase];
  return (
    <SessionContext.Provider value={session}>
      <p class="banner" role="status">
        {!session.isConnected && say().offline}
      </p>
      {Screen ? <Screen /> : <p class="narrow">{say().loading}</p>}
    </SessionContext.Provider>
  );
}
