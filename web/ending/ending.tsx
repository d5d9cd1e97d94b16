import "./ending.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { bringBots } from "../session/bots";
import { goTo, place } from "../session/place";
import { keepSeat } from "../session/seats";
import { useSession } from "../session/session";
import { useAttention, useTask } from "../shared/hooks";
import { bilingual } from "../shared/language";
import { listed, nameOf } from "../shared/names";
import { PlayerName } from "../shared/pawn";
import { Reveal } from "./reveal";

const say = bilingual(
  {
    wins: (names: string, count: number) => `${names} ${count > 1 ? "win" : "wins"}!`,
    over: "The game is over",
    left: "left",
    points: "points",
    rematch: "Play again",
    joinRematch: "Join the rematch",
    watchRematch: "Watch the rematch",
    reasons: {
      goal_reached: "The goal was reached.",
      arrows_gone: "The last arrow is placed.",
      nothing_to_solve: "Nothing is left to solve.",
      abandoned: "Too few players were left.",
      event_limit: "The game went on as long as a game can.",
    } as Record<string, string>,
  },
  {
    wins: (names: string) => `${names} 獲勝！`,
    over: "遊戲結束",
    left: "已離開",
    points: "分",
    rematch: "再玩一場",
    joinRematch: "加入下一場",
    watchRematch: "觀看下一場",
    reasons: {
      goal_reached: "有人抵達終點了。",
      arrows_gone: "最後一支箭已經插上。",
      nothing_to_solve: "已經沒有作品可以猜了。",
      abandoned: "剩下的玩家不夠了。",
      event_limit: "遊戲已達長度上限。",
    },
  },
);

function Rematch(): JSX.Element {
  const session = useSession();
  const { id, nextGameId } = session.game;
  const [, run] = useTask();

  // Nobody stands by a shared screen, so it follows the players as they move on.
  const knownAtFirst = useRef(nextGameId);
  useEffect(() => {
    if (place.value.isWatching && nextGameId !== knownAtFirst.current) goTo(nextGameId, true);
  }, [nextGameId]);

  async function playAgain(): Promise<void> {
    const seat = await session.seat.rematch();
    keepSeat(seat);
    await bringBots(id, seat.gameId);
    goTo(seat.gameId);
  }

  return (
    <>
      {session.can("rematch") && (
        <button type="button" class="primary" onClick={() => run(playAgain)}>
          {nextGameId ? say().joinRematch : say().rematch}
        </button>
      )}
      {nextGameId && (
        <button type="button" onClick={() => goTo(nextGameId, place.value.isWatching)}>
          {say().watchRematch}
        </button>
      )}
    </>
  );
}

export function Ending(): JSX.Element | null {
  const session = useSession();
  const { game } = session;
  const heading = useAttention<HTMLHeadingElement>(game.id);
  if (!game.result) return null;
  const { winnerIds, reason, standings } = game.result;
  const winners = listed(winnerIds.map((id) => nameOf(game, id)));
  return (
    <div class="ending">
      <section class="podium card stack">
        <img src="/icon.svg" alt="" />
        <h2 ref={heading} tabIndex={-1}>
          {winners ? say().wins(winners, winnerIds.length) : say().over}
        </h2>
        <p>{say().reasons[reason]}</p>
        <ol class="standings plain">
          {standings.map(({ playerId, rank, score }) => (
            <li key={playerId} class={winnerIds.includes(playerId) ? "winner" : ""}>
              <strong>{rank}</strong>
              <span>
                <PlayerName player={session.player(playerId)} />
                {session.player(playerId)?.hasLeft && <span class="tag">{say().left}</span>}
              </span>
              <span>
                <strong>{score}</strong> {say().points}
              </span>
            </li>
          ))}
        </ol>
        <Rematch />
      </section>
      <Reveal />
    </div>
  );
}
