import type { Game, Player } from "barbarossa";
import type { JSX } from "preact";
import { createPractice } from "../home/new-game";
import { goTo } from "../session/place";
import { useSession } from "../session/session";
import { useTask } from "../shared/hooks";
import { texts } from "../shared/language";
import { copyDraft, openDrafts } from "../studio/draft";
import { shelved } from "../studio/keeping";
import { download, downloadClay } from "../studio/kept-files";

const say = () => texts().ending.carryOver;

/** Opens a game with bots that has this player's sculptures, and gives its id. */
async function carryOver(game: Game, me: Player): Promise<string> {
  const draft = openDrafts(game.id, me.id).next;
  // Fetched first, so that a failure leaves no half-filled game behind.
  const pieces = await Promise.all(
    shelved(game.sculptures, me.id, draft).map(async (sculpture) => {
      // Clay is drawn afresh, in the new seat's colour, and can be reworked there.
      const clay = await downloadClay(sculpture);
      const [image, model] = clay
        ? []
        : await Promise.all([sculpture.imageUrl, sculpture.modelUrl].map(download));
      return { ...sculpture, clay, image, model };
    }),
  );
  // Only a table of three has room for three sculptures each.
  const seat = await createPractice(me.name, pieces.length > 2 ? 2 : 3);
  for (const { word, aliases, spelling, description, clay, image, model } of pieces) {
    const input = { word: word ?? "", aliases: aliases ?? [], spelling, description, clay };
    const sculptureId = (await seat.addSculpture(input)).sculpture.id;
    if (image) await seat.uploadImage({ sculptureId, file: image });
    if (model) await seat.uploadModel({ sculptureId, file: model });
  }
  copyDraft(draft, openDrafts(seat.gameId, seat.playerId ?? "").next);
  return seat.gameId;
}

/** For the player who is left when strangers abandon the studio. */
export function CarryOver(): JSX.Element | null {
  const { game, me } = useSession();
  const [isBusy, run] = useTask();
  if (!me) return null;
  return (
    <div class="stack" aria-busy={isBusy}>
      <button
        type="button"
        class="primary"
        onClick={() => run(async () => goTo(await carryOver(game, me)))}
      >
        {say().play}
      </button>
      <p class="hint">{say().about}</p>
    </div>
  );
}
