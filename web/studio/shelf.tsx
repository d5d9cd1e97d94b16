import type { Sculpture } from "barbarossa";
import type { JSX } from "preact";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { PlayerName } from "../shared/pawn";
import { SculptureView } from "../shared/sculpture-view";

const say = () => texts().studio.shelf;

interface ShelfProps {
  readonly sculptures: Sculpture[];
  readonly onRework?: (sculpture: Sculpture) => void;
}

/** A word whose photo hasn't arrived, perhaps from another device. */
function isBare({ imageUrl, modelUrl, description }: Sculpture): boolean {
  return !imageUrl && !modelUrl && !description;
}

export function Shelf({ sculptures, onRework }: ShelfProps): JSX.Element {
  const session = useSession();
  const discard = (sculptureId: string): unknown =>
    confirm(say().sure) && session.act((seat) => seat.removeSculpture({ sculptureId }));
  return (
    <ul class="shelf plain">
      {sculptures.map((sculpture) => (
        <li key={sculpture.id}>
          {isBare(sculpture) ? (
            <span class="sculpture">
              <q>{say().bare}</q>
            </span>
          ) : (
            <SculptureView sculpture={sculpture} />
          )}
          {sculpture.word ? (
            <strong dir="auto" style={{ "--letters": sculpture.word.length }}>
              {sculpture.word}
            </strong>
          ) : (
            <PlayerName player={session.player(sculpture.sculptorId)} />
          )}
          {onRework && session.can("replaceSculpture")?.sculptureIds?.includes(sculpture.id) && (
            <button type="button" class="small" onClick={() => onRework(sculpture)}>
              {say().rework}
              <span class="visually-hidden"> {sculpture.word}</span>
            </button>
          )}
          {session.can("removeSculpture")?.sculptureIds?.includes(sculpture.id) && (
            <button type="button" class="small quiet" onClick={() => discard(sculpture.id)}>
              {say().discard}
              <span class="visually-hidden"> {sculpture.word}</span>
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
