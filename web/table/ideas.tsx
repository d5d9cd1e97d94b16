import "./ideas.css";
import { useSignal } from "@preact/signals";
import type { Sculpture, Trait } from "barbarossa";
import type { JSX } from "preact";
import { botsParse, deckLanguage } from "../session/deck-language";
import type { Draft } from "../session/notes";
import { client } from "../session/seats";
import { type Session, useSession } from "../session/session";
import { closeDialogs, OpenDialog } from "../shared/dialog";
import { Field } from "../shared/field";
import { folded, respelled } from "../shared/folded";
import { useLoaded } from "../shared/hooks";
import { texts } from "../shared/language";

const say = () => texts().table.ideas;

/** The list comes and goes with every question, and a deck's traits never change. */
const traitsByLanguage = new Map<string, Trait[]>();

async function traitsIn(tag: string): Promise<Trait[]> {
  const traits =
    traitsByLanguage.get(tag) ?? (await client().listWords({ language: tag, count: 1 })).traits;
  traitsByLanguage.set(tag, traits);
  return traits;
}

const isByBot = (session: Session, { sculptorId }: Sculpture): boolean =>
  session.player(sculptorId)?.isBot === true;

/** Whether its sculptor would answer "don't know" to any question but the deck's. */
export function takesOnlyIdeas(session: Session, sculpture: Sculpture): boolean {
  return isByBot(session, sculpture) && !botsParse(session.game);
}

const searchable = (text: string): string => respelled(folded(text));

/** Of each trait, the first wording that has all the words sought. */
function matching(traits: Trait[], sought: string): string[] {
  const words = searchable(sought).split(" ");
  return traits.flatMap(
    ({ questions }) =>
      questions.find((text) => words.every((word) => searchable(text).includes(word))) ?? [],
  );
}

interface IdeasProps {
  readonly sculpture: Sculpture;
  readonly question: Draft;
  readonly onClose: () => void;
}

/** The deck's questions, with the most general first. Bots understand them, and they save typing. */
export function Ideas({ sculpture, question, onClose }: IdeasProps): JSX.Element {
  const session = useSession();
  const { game } = session;
  const tag = isByBot(session, sculpture) ? game.settings.language : deckLanguage(game);
  const traits = useLoaded(() => traitsIn(tag), tag);
  const sought = useSignal("");
  const ideas = matching(traits ?? [], sought.value);
  const isOnlyWay = takesOnlyIdeas(session, sculpture);

  function take(text: string): void {
    question.value = text;
    closeDialogs();
  }

  return (
    <OpenDialog
      class="question-ideas"
      title={isOnlyWay ? say().choose : say().title}
      head={<Field label={say().filter} text={sought} isCompact />}
      onClose={onClose}
    >
      <p class="hint" role="status">
        {isOnlyWay && say().onlyThese} {traits && ideas.length === 0 && say().noMatch}
      </p>
      <ul class="plain" lang={tag} translate={false}>
        {ideas.map((text) => (
          <li key={text}>
            <button type="button" onClick={() => take(text)}>
              {text}
            </button>
          </li>
        ))}
      </ul>
    </OpenDialog>
  );
}
