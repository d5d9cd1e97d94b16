import "./spotlight.css";
import type { Sculpture } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { Filled } from "../shared/filled";
import { texts } from "../shared/language";
import { titleOf } from "../shared/names";
import { PlayerName } from "../shared/pawn";
import { SculptureView } from "../shared/sculpture-view";
import { Clues } from "./clues";
import { Sentence } from "./sentence";

const say = () => texts().table.spotlight;

/** A longer description may be cut off where it stands in for a picture. */
const FITS_SQUARE = 48;

/** One sculpture up close, with all that is known of it. */
export function Spotlight({ sculpture }: { sculpture: Sculpture }): JSX.Element {
  const session = useSession();
  const { game } = session;
  const { id, word, description, imageUrl, modelUrl, solvedBy, solverPoints } = sculpture;
  return (
    <section class="spotlight card" aria-label={titleOf(game, id)}>
      <div class="layout">
        <SculptureView sculpture={sculpture} canTurn />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it */}
        <div key={id} class="known" tabIndex={0}>
          <header>
            <h2>
              <Sentence text={titleOf(game, id)} />
            </h2>
            {word && (
              <p class="word" dir="auto" translate={false}>
                {word}
              </p>
            )}
            <p>
              <span class="tag">
                {solverPoints === null ? say().closed : say().worth(solverPoints)}
              </span>
            </p>
            {solvedBy.length > 0 && (
              <p class="hint">
                <Filled text={say().solvedBy}>
                  {solvedBy.map((playerId) => (
                    <PlayerName key={playerId} player={session.player(playerId)} />
                  ))}
                </Filled>
              </p>
            )}
          </header>
          {description && (imageUrl || modelUrl || description.length > FITS_SQUARE) && (
            <p class="description" dir="auto" translate={false}>
              {description}
            </p>
          )}
          <Clues sculptureId={id} />
        </div>
      </div>
    </section>
  );
}
