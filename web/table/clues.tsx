import type { Game, GameEvent, Guess, Letter, Question } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { PlayerName } from "../shared/pawn";
import { answers, letterPlace } from "./terms";

const say = () => texts().table.clues;

const TONES: Record<string, string> = {
  yes: "tag good",
  right: "tag good",
  no: "tag bad",
  wrong: "tag bad",
};

type Clue = Question | Letter | Guess;

function clueIn(event: GameEvent): Clue[] {
  if ("question" in event) return [event.question];
  if ("letter" in event) return [event.letter];
  return "guess" in event ? [event.guess] : [];
}

/** Each clue as it now stands, the newest first: a later event replaces an earlier one's. */
function cluesAbout(sculptureId: string, events: GameEvent[]): Clue[] {
  const clues = events.flatMap(clueIn).filter((clue) => clue.sculptureId === sculptureId);
  return [...new Map(clues.map((clue) => [clue.id, clue])).values()].reverse();
}

export function inWords(game: Game, clue: Clue): [text: string, result: string, tone?: string] {
  if ("word" in clue) return [clue.word ?? "", say().outcomes[clue.outcome], TONES[clue.outcome]];
  if ("position" in clue)
    return [letterPlace(game, clue), clue.value ?? say().noLetter, "tag letter"];
  if (clue.status !== "answered") return [clue.text, say().status[clue.status]];
  return [clue.text, clue.answer ? answers()[clue.answer] : "", TONES[clue.answer ?? ""]];
}

function ClueList({ clues }: { clues: Clue[] }): JSX.Element {
  const session = useSession();
  return (
    <ul class="plain">
      {clues.map((clue) => {
        const [text, result, tone = "tag"] = inWords(session.game, clue);
        return (
          <li key={clue.id}>
            <span>
              {clue.playerId !== session.me?.id && (
                <small>
                  <PlayerName player={session.player(clue.playerId)} />{" "}
                </small>
              )}
              <bdi translate={"position" in clue}>{text}</bdi>
            </span>
            <span class={tone} translate={!("position" in clue && clue.value)}>
              {result}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Clues({ sculptureId }: { sculptureId: string }): JSX.Element {
  const clues = cluesAbout(sculptureId, useSession().events);
  const questions = clues.filter((clue) => "text" in clue);
  const secrets = clues.filter((clue) =>
    "word" in clue ? clue.word !== null : "position" in clue && clue.status !== "hidden",
  );
  return (
    <div class="clues stack">
      {secrets.length > 0 && (
        <section class="secrets">
          <h3>{say().secrets}</h3>
          <ClueList clues={secrets} />
        </section>
      )}
      <section class="questions">
        <h3>{say().questions}</h3>
        {questions.length > 0 ? <ClueList clues={questions} /> : <p class="hint">{say().none}</p>}
      </section>
    </div>
  );
}
