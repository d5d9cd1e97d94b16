import type { Game, GameEvent } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { sculptureOf, signed } from "../shared/names";
import { linesOf } from "../table/terms";
import { isTimeOutOf } from "./missed";
import { withRuleChanges } from "./rule-changes";

const say = () => texts().game.catchUp;

function concerns(game: Game, event: GameEvent, id: string): boolean {
  if ("question" in event) return [event.question.playerId, event.question.sculptorId].includes(id);
  if ("guess" in event) return [event.guess.playerId, event.guess.sculptorId].includes(id);
  if ("letter" in event) return sculptureOf(game, event.letter.sculptureId)?.sculptorId === id;
  if ("consent" in event) return event.consent.aboutId === id;
  if ("hostId" in event) return event.hostId === id;
  if ("sculptureId" in event && sculptureOf(game, event.sculptureId)?.sculptorId === id)
    return true;
  return isTimeOutOf(event, id) || ("playerId" in event && event.playerId === id);
}

/** What matters most, to be read without a tap. */
function gistOf(game: Game, missed: GameEvent[], id: string): string {
  const timeOuts = missed.filter((event) => isTimeOutOf(event, id)).length;
  const own = missed.filter((event) => concerns(game, event, id));
  const arrows = own.filter((one) => one.type === "sculpture_solved" && one.playerId !== id).length;
  const points = own.reduce((sum, one) => sum + (one.type === "score_changed" ? one.points : 0), 0);
  return [
    timeOuts > 0 && say().timedOut(timeOuts),
    arrows > 0 && say().solved(arrows),
    points !== 0 && say().scored(signed(points)),
  ]
    .filter(Boolean)
    .join(" ");
}

function Lines({ title, events }: { title: string; events: GameEvent[] }): JSX.Element | null {
  if (events.length === 0) return null;
  return (
    <>
      <strong>{title}</strong>
      <ol class="plain" aria-label={title} translate={false}>
        {linesOf(events).map(({ at, text }) => (
          <li key={at}>{text}</li>
        ))}
      </ol>
    </>
  );
}

/** Tells someone who comes back what they missed. It stays until they dismiss it. */
export function CatchUp({ missed }: { missed: GameEvent[] }): JSX.Element {
  const { game, events, notes, me } = useSession();
  const id = me?.id ?? "";
  const seqs = new Set(missed.map(({ seq }) => seq));
  const told = withRuleChanges(events).filter(({ seq }) => seqs.has(seq));
  // What one action set off shares its time, and is told together.
  const ownTimes = new Set(told.filter((one) => concerns(game, one, id)).map(({ at }) => at));
  return (
    <div class="notice catch-up">
      <details>
        <summary>
          {say().title}
          <span>{gistOf(game, missed, id)}</span>
        </summary>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it */}
        <section tabIndex={0} aria-label={say().title}>
          <Lines title={say().toYou} events={told.filter(({ at }) => ownTimes.has(at))} />
          <Lines title={say().toOthers} events={told.filter(({ at }) => !ownTimes.has(at))} />
        </section>
      </details>
      <button
        type="button"
        class="small"
        onClick={() => notes.write({ caughtUpThrough: events.length })}
      >
        {say().dismiss}
      </button>
    </div>
  );
}
