import type { JSX } from "preact";
import { useSession } from "../session/session";
import { Dialog } from "../shared/dialog";
import { language, texts } from "../shared/language";
import { lazy } from "../shared/lazy";

const say = () => texts().deck.summary;

const Editor = lazy(async () => (await import("./editor")).Editor);

/** The lobby's card: whether the table has a host's words, and the host's way to bring some. */
export function DeckSummary(): JSX.Element | null {
  const session = useSession();
  const { deck } = session.game;
  if (!deck && !session.can("setDeck")) return null;
  return (
    <section class="card stack">
      <h2>{say().title}</h2>
      <p aria-live="polite">
        {deck ? say().size(deck.count.toLocaleString(language.value)) : say().offer}{" "}
        {deck && (deck.isRequired ? say().required : say().optional)}
      </p>
      {deck && <p class="hint">{say().bots}</p>}
      <div class="row">
        {session.can("setDeck") && (
          <Dialog title={say().open}>
            <Editor />
          </Dialog>
        )}
        {session.can("removeDeck") && (
          <button
            type="button"
            class="quiet"
            onClick={() => session.act((seat) => seat.removeDeck())}
          >
            {say().remove}
          </button>
        )}
      </div>
    </section>
  );
}
