import "./prompt.css";
import type { Game } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { Clock } from "../shared/clock";
import { bilingual } from "../shared/language";
import { nameOf, sculptureOf, titleOf } from "../shared/names";
import { Pawn } from "../shared/pawn";
import { PlayerTag } from "../shared/player-tag";
import { SculptureView } from "../shared/sculpture-view";
import { Sentence } from "./sentence";
import { subjectOf } from "./terms";

const say = bilingual(
  {
    yourGo: "Your go!",
    look: (title: string) => `Look at ${title}`,
    window: "Lightning! Anyone may throw now",
    lastRound: "The next no ends your turn.",
    yours: {
      move: "Roll, or pay gems for a tile.",
      question: "Ask a question, or guess.",
      letter: "Take a letter from the dwarf.",
      lightning_use: "Take a letter, or guess.",
      answer: "Answer truthfully.",
      verdict: "Is this guess right?",
    },
    theirs: {
      move: (name: string) => `${name} is moving`,
      question: (name: string) => `${name} is asking questions`,
      letter: (name: string) => `${name} is with the dwarf`,
      lightning_use: (name: string) => `${name} is using lightning`,
      answer: (name: string) => `${name} is answering`,
      verdict: (name: string) => `${name} is judging a guess`,
    },
  },
  {
    yourGo: "輪到你了！",
    look: (title: string) => `看 ${title}`,
    window: "閃電時間！現在誰都可以丟",
    lastRound: "再聽到「不是」就結束。",
    yours: {
      move: "擲骰子，或付寶石選一格。",
      question: "選一件作品，提問或猜答案。",
      letter: "選一件作品，向矮人要提示。",
      lightning_use: "用閃電要一個提示，或猜一次。",
      answer: "請誠實回答。",
      verdict: "這個答案算對嗎？",
    },
    theirs: {
      move: (name: string) => `${name} 正在移動`,
      question: (name: string) => `${name} 正在提問`,
      letter: (name: string) => `${name} 正在問矮人`,
      lightning_use: (name: string) => `${name} 正在使用閃電`,
      answer: (name: string) => `${name} 正在回答`,
      verdict: (name: string) => `${name} 正在判定答案`,
    },
  },
);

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
