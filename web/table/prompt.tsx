import "./prompt.css";
import type { Game } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { Clock } from "../shared/clock";
import { texts } from "../shared/language";
import { nameOf, sculptureOf, titleOf } from "../shared/names";
import { Pawn } from "../shared/pawn";
import { PlayerTag } from "../shared/player-tag";
import { SculptureView } from "../shared/sculpture-view";
import { Sentence } from "./sentence";
import { subjectOf } from "./terms";

const say = () => texts().table.prompt;

function headline(game: Game, isMyGo: boolean): string {
  const { waiting } = game;
  if (!waiting || waiting.kind === "start" || waiting.kind === "sculptures") return "";
  if (waiting.kind === "lightning_window") return say().window;
  if (!isMyGo) return say().theirs[waiting.kind](nameOf(game, waiting.playerIds[0]));
  const isLastRound = waiting.kind === "question" && waiting.noCount > 0;
  return `${say().yourGo} ${isLastRound ? say().lastRound : say().yours[waiting.kind]}`;
}

interface PromptProps {
  readonly news: string | undefined;
  readonly onLook: (sculptureId: string) => void;
}

/** Always on screen: whose go it is, about what, for how long, and what has just happened. */
export function Prompt({ news, onLook }: PromptProps): JSX.Element {
  const session = useSession();
  const { game, isMyGo } = session;
  const isWindow = game.waiting?.kind === "lightning_window";
  const awaited = isWindow ? undefined : session.player(game.waiting?.playerIds[0]);
  const subject = sculptureOf(game, subjectOf(game));
  return (
    <section class={`prompt card ${isMyGo ? "mine" : ""} ${isWindow ? "window-open" : ""}`}>
      {subject ? (
        <button
          type="button"
          aria-label={say().look(titleOf(game, subject.id))}
          onClick={() => onLook(subject.id)}
        >
          <SculptureView sculpture={subject} />
        </button>
      ) : (
        awaited && <Pawn color={awaited.color} />
      )}
      <h2 aria-live="polite">
        <Sentence text={headline(game, isMyGo)} />
        {!isMyGo && <PlayerTag player={awaited} />}
      </h2>
      <Clock />
      <p translate={false} class="news" aria-live="polite">
        {news}
      </p>
    </section>
  );
}
