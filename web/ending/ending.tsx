import "./ending.css";
import type { GameEvent } from "barbarossa";
import type { JSX } from "preact";
import { withRuleChanges } from "../game/rule-changes";
import { SignOut } from "../seat/sign-out";
import { useSession } from "../session/session";
import { useAttention } from "../shared/hooks";
import { bilingual } from "../shared/language";
import { lazy } from "../shared/lazy";
import { namesOf, signed } from "../shared/names";
import { PlayerName } from "../shared/pawn";
import { PlayerTag } from "../shared/player-tag";
import { Whereabouts } from "../shared/whereabouts";
import { Story } from "../table/story";
import { storyOf } from "../table/terms";
import { Rematch } from "./rematch";
import { Reveal } from "./reveal";

const say = bilingual(
  {
    wins: (names: string, count: number) => `${names} ${count > 1 ? "win" : "wins"}!`,
    over: "The game is over",
    points: (score: number): string => (Math.abs(score) === 1 ? "point" : "points"),
    penalty: (points: string) => `after ${points} for unsolved sculptures`,
    penalties: (floor: string) =>
      `By the house rules, a sculptor loses 5 for each sculpture with no arrow, and 2 for each with one. No score falls below ${floor}.`,
    reasons: {
      goal_reached: "The goal was reached.",
      arrows_gone: "The last arrow is placed.",
      nothing_to_solve: "Nothing is left to solve.",
      abandoned: "Too few players were left.",
      event_limit: "The game went on as long as a game can.",
      ended_by_host: "The host ended it.",
      ended_by_operator: "The server’s operator ended it.",
    } as Record<string, string>,
  },
  {
    wins: (names: string) => `${names} 獲勝！`,
    over: "遊戲結束",
    points: () => "分",
    penalty: (points: string) => `已計入未解作品的 ${points} 分`,
    penalties: (floor: string) =>
      `依照本桌規則，作品沒有箭，作者扣 5 分；只有一支箭，扣 2 分。最低扣到 ${floor} 分。`,
    reasons: {
      goal_reached: "有人抵達終點了。",
      arrows_gone: "最後一支箭已經插上。",
      nothing_to_solve: "已經沒有作品可以猜了。",
      abandoned: "剩下的玩家不夠了。",
      event_limit: "遊戲已達長度上限。",
      ended_by_host: "房主結束了遊戲。",
      ended_by_operator: "伺服器管理員結束了遊戲。",
    },
  },
);

const CarryOver = lazy(async () => (await import("../seldom")).CarryOver);

/** What unsolved sculptures have cost each player. */
function penaltiesIn(events: GameEvent[]): Map<string, number> {
  const penalties = new Map<string, number>();
  for (const event of events) {
    if (event.type !== "score_changed" || event.cause !== "unsolved") continue;
    penalties.set(event.playerId, (penalties.get(event.playerId) ?? 0) + event.points);
  }
  return penalties;
}

/** Whose going ended the game. */
function lastLeavings(events: GameEvent[]): string {
  const end = events.findLast(({ type }) => type === "game_finished");
  const leavings = events.filter(({ type, at }) => type === "player_left" && at === end?.at);
  return leavings.map(({ text }) => text).join(" ");
}

export function Ending(): JSX.Element | null {
  const session = useSession();
  const { game, events } = session;
  const heading = useAttention<HTMLHeadingElement>(game.id);
  if (!game.result) return null;
  const { winnerIds, reason, standings } = game.result;
  const winners = namesOf(game, winnerIds);
  const penalties = penaltiesIn(events);
  const story = storyOf(withRuleChanges(events));
  const isEndedByOperator =
    reason === "ended_by_host" &&
    events.some((event) => event.type === "game_finished" && event.byOperator);
  const isLeftInStudio =
    game.isMatched && reason === "abandoned" && !events.some(({ type }) => type === "play_started");
  return (
    <div class="ending">
      <section class="podium card stack">
        <img src="/icon.svg" alt="" />
        <h2 ref={heading} tabIndex={-1} translate={!winners}>
          {winners ? say().wins(winners, winnerIds.length) : say().over}
        </h2>
        <p>
          <span translate={false}>{lastLeavings(events)}</span>{" "}
          {say().reasons[isEndedByOperator ? "ended_by_operator" : reason]}
        </p>
        <ol class="standings plain">
          {standings.map(({ playerId, rank, score }) => (
            <li key={playerId} class={winnerIds.includes(playerId) ? "winner" : ""}>
              <strong>{rank}</strong>
              <span>
                <PlayerName player={session.player(playerId)} />
                <PlayerTag player={session.player(playerId)} />
                <Whereabouts player={session.player(playerId)} />
              </span>
              <span>
                <strong>{score}</strong> {say().points(score)}
              </span>
              {penalties.has(playerId) && (
                <small>{say().penalty(signed(penalties.get(playerId) ?? 0))}</small>
              )}
            </li>
          ))}
        </ol>
        {penalties.size > 0 && <p class="hint">{say().penalties(signed(game.board.floor))}</p>}
        {isLeftInStudio && <CarryOver />}
        <Rematch />
        <SignOut />
      </section>
      <div class="stack">
        <Reveal />
        {story.length > 0 && <Story lines={story} />}
      </div>
    </div>
  );
}
