import "./gallery.css";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { numberOf } from "../shared/names";
import { Pawn } from "../shared/pawn";
import { SculptureView } from "../shared/sculpture-view";

const say = () => texts().table.gallery;

interface GalleryProps {
  readonly pickedId: string | undefined;
  readonly targetId: string | undefined;
  readonly onPick: (sculptureId: string) => void;
}

export function Gallery({ pickedId, targetId, onPick }: GalleryProps): JSX.Element {
  const session = useSession();
  const { game, targetIds } = session;
  const bySeat = game.players.flatMap(({ id }) =>
    game.sculptures.filter(({ sculptorId }) => sculptorId === id),
  );
  return (
    <ul
      class="gallery plain"
      aria-label={say().title}
      style={{ "--across": Math.ceil(bySeat.length / 2) }}
    >
      {bySeat.map((sculpture) => {
        const { id, word } = sculpture;
        const sculptor = session.player(sculpture.sculptorId);
        return (
          <li key={id}>
            <button
              type="button"
              class={targetIds?.includes(id) === false ? "aside" : ""}
              aria-pressed={id === pickedId}
              aria-current={id === targetId}
              onClick={() => onPick(id)}
            >
              <SculptureView sculpture={sculpture} />
              <span class="caption">
                {sculptor && <Pawn color={sculptor.color} />}
                <bdi translate={false}>{word ?? sculptor?.name}</bdi>
                <span class="number">#{numberOf(game, id)}</span>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
