import { Fragment, type JSX } from "preact";
import { useEffect } from "preact/hooks";
import { GameScreen } from "./game-screen";
import { Home } from "./home/home";
import { startBots } from "./session/bots";
import { place } from "./session/place";
import { markOpened } from "./session/seats";
import { Header } from "./shared/header";
import { Notice } from "./shared/notice";
import { isTranslated } from "./shared/translation";

export function App(): JSX.Element {
  const { gameId, isWatching } = place.value;
  useEffect(() => {
    if (!gameId || isWatching) return;
    markOpened(gameId);
    return startBots(gameId);
  }, [gameId, isWatching]);
  return (
    <Fragment key={String(isTranslated.value)}>
      <Header />
      <main>
        {gameId ? (
          <GameScreen key={`${gameId} ${isWatching}`} gameId={gameId} isWatching={isWatching} />
        ) : (
          <Home />
        )}
      </main>
      <Notice />
    </Fragment>
  );
}
