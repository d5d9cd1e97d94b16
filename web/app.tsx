import type { JSX } from "preact";
import { GameScreen } from "./game-screen";
import { Home } from "./home/home";
import { place } from "./session/place";
import { Header } from "./shared/header";
import { Notice } from "./shared/notice";

export function App(): JSX.Element {
  const { gameId, isWatching } = place.value;
  return (
    <>
      <Header />
      <main>
        {gameId ? (
          <GameScreen key={`${gameId} ${isWatching}`} gameId={gameId} isWatching={isWatching} />
        ) : (
          <Home />
        )}
      </main>
      <Notice />
    </>
  );
}
