import type { JSX } from "preact";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { expireProblem } from "../shared/notice";
import type { Draft } from "./draft";

/** The words that this player was dealt from the host's deck. */
export function Share({ draft }: { draft: Draft }): JSX.Element {
  const { game, me } = useSession();
  const { secret } = draft;
  const sculpted = game.sculptures
    .filter(({ id, sculptorId }) => sculptorId === me?.id && id !== draft.origin.value?.sculptureId)
    .map(({ word }) => word);
  return (
    <fieldset class="share row">
      <legend>{texts().deck.share.dealt}</legend>
      {game.you?.words.map((entry) => {
        const isChosen = entry.word === secret.word.value;
        return (
          <button
            key={entry.word}
            type="button"
            class="small"
            dir="auto"
            aria-pressed={isChosen}
            disabled={!isChosen && sculpted.includes(entry.word)}
            onClick={() => {
              if (isChosen) return;
              // Options typed for Bär would otherwise stay, as if Bar were a correction of it.
              secret.clear();
              secret.take(entry);
              expireProblem();
            }}
          >
            {entry.word} {entry.spelling && <small>{entry.spelling}</small>}
          </button>
        );
      })}
    </fieldset>
  );
}
