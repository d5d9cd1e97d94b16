import "./ending.css";
import type { GameEvent, GameResult } from "barbarossa";
import type { JSX } from "preact";
import { withRuleChanges } from "../game/rule-changes";
import { SignOut } from "../seat/sign-out";
import { useSession } from "../session/session";
import { Filled } from "../shared/filled";
import { useAttention } from "../shared/hooks";
import { texts } from "../shared/language";
import { lazy } from "../shared/lazy";
import { namesOf, signed } from "../shared/names";
import { PlayerName } from "../shared/pawn";
import { PlayerTag } from "../shared/player-tag";
import { Whereabouts } from "../shared/whereabouts";
import { Story } from "../table/story";
import { storyOf } from "../table/terms";
import { Rematch } from "./rematch";
import { Reveal } from "./reveal";

const say = () => texts().ending.ending;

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

/** Who was ahead when the host ended the game, which has no winners. Nobody is, if all are level. */
function leadersIn({ reason, standings }: GameResult): string[] {
  const first = standings.filter(({ rank }) => rank === 1);
  const isLevel = standings.every(({ score }) => score === first[0]?.score);
  return reason === "ended_by_host" && !isLevel ? first.map(({ playerId }) => playerId) : [];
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
  const leaderIds = leadersIn(game.result);
  const leaders = namesOf(game, leaderIds);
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
        <h2 ref={heading} tabIndex={-1} translate={!winners && !leaders}>
          {winners
            ? say().wins(winners, winnerIds.length)
            : leaders
              ? texts().deck.lesson.ahead(leaders, leaderIds.length)
              : say().over}
        </h2>
        <p>
          <span translate={false}>{lastLeavings(events)}</span>{" "}
          {say().reasons[isEndedByOperator ? "ended_by_operator" : reason]}
        </p>
        <ol class="standings plain">
          {standings.map(({ playerId, rank, score }) => (
            <li
              key={playerId}
              class={[...winnerIds, ...leaderIds].includes(playerId) ? "winner" : ""}
            >
              <strong>{rank}</strong>
              <span>
                <PlayerName player={session.player(playerId)} />
                <PlayerTag player={session.player(playerId)} />
                <Whereabouts player={session.player(playerId)} />
              </span>
              <span>
                <Filled text={(shown) => say().points(shown, score)}>
                  <strong>{score}</strong>
                </Filled>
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
        {game.sculptures.length > 0 && (
          <button type="button" onClick={() => print()}>
            {texts().deck.lesson.print}
          </button>
        )}
        {story.length > 0 && <Story lines={story} />}
      </div>
    </div>
  );
}
