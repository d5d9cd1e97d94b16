import type { JSX } from "preact";
import { client } from "../session/seats";
import { useSession } from "../session/session";
import { useLoaded } from "../shared/hooks";
import { texts } from "../shared/language";
import { isolate, listed, namesOf } from "../shared/names";
import { PlayerName } from "../shared/pawn";
import { SculptureView } from "../shared/sculpture-view";

const say = () => texts().ending.reveal;

/** Every word, and what it was mistaken for. A class prints it as the lesson's summary. */
export function Reveal(): JSX.Element {
  const session = useSession();
  const { game } = session;
  const lastWithdrawal = session.events.findLast(({ type }) => type === "content_withdrawn");
  // The events keep their secrets for good. It is the lists that open up, to anyone, at the end.
  const listing = useLoaded(() => client().game(game.id).listGuesses(), lastWithdrawal?.seq);
  const guesses = session.mask(listing?.items ?? []);
  return (
    <ul class="reveal plain" aria-label={say().title}>
      {game.sculptures.map((sculpture) => {
        const solvers = namesOf(game, sculpture.solvedBy);
        const aliases = sculpture.aliases ?? [];
        const misses = guesses.filter(
          ({ sculptureId, outcome }) => sculptureId === sculpture.id && outcome === "wrong",
        );
        return (
          <li key={sculpture.id} class="card">
            <SculptureView sculpture={sculpture} />
            <h3 dir="auto" translate={false} style={{ "--letters": sculpture.word?.length }}>
              {sculpture.word}
            </h3>
            {sculpture.spelling && <p dir="auto">{sculpture.spelling}</p>}
            {aliases.length > 0 && (
              <p translate={false}>{texts().deck.lesson.aliases(listed(aliases.map(isolate)))}</p>
            )}
            <PlayerName player={session.player(sculpture.sculptorId)} />
            <p class="hint" translate={!solvers}>
              {solvers ? say().solvedBy(solvers) : say().unsolved}
            </p>
            {misses.length > 0 && (
              <p class="hint" translate={false}>
                {say().takenFor(listed(new Set(misses.map(({ word }) => isolate(word ?? "")))))}
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
