import type { Sculpture } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasWebGL } from "../clay/webgl";
import { placeholder } from "../session/masking";
import { useSession } from "../session/session";
import { Icon } from "./icons";
import { texts } from "./language";
import { titleOf } from "./names";

const say = () => texts().shared.sculptureView;

interface ViewProps {
  readonly sculpture: Sculpture;
  readonly canTurn?: boolean;
}

/** A sculpture with its arrows. Its picture stands in for a model that is loading or can't load. */
export function SculptureView({ sculpture, canTurn = false }: ViewProps): JSX.Element {
  const { game, events, isConnected } = useSession();
  const { id, imageUrl, modelUrl, description, solvedBy } = sculpture;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [shownUrl, setShownUrl] = useState<string>();
  const wantedUrl = modelUrl && (canTurn || !imageUrl) && hasWebGL() ? modelUrl : null;

  useEffect(() => {
    const target = canvas.current;
    if (!wantedUrl || !target) return;
    const stopper = new AbortController();
    import("../clay/viewer")
      .then(({ showModel }) => showModel(target, wantedUrl, stopper.signal))
      .then(
        () => stopper.signal.aborted || setShownUrl(wantedUrl),
        () => {},
      );
    return () => stopper.abort();
  }, [wantedUrl]);

  const isModel = shownUrl === wantedUrl;
  const isWithdrawn =
    !modelUrl &&
    events.some((event) => event.type === "media_withdrawn" && event.sculpture.id === id);
  const caption = description === placeholder() ? null : description;
  const words = isWithdrawn ? [say().withdrawn, caption].filter(Boolean).join(" · ") : description;
  const label = description ?? titleOf(game, id);
  return (
    <span class="sculpture">
      {wantedUrl && (
        <canvas
          key={wantedUrl}
          ref={canvas}
          class={isModel ? "" : "loading"}
          tabIndex={canTurn ? 0 : undefined}
          role="img"
          aria-label={canTurn ? `${label}. ${say().turn}` : label}
        />
      )}
      {/* The key fetches it again after an outage. */}
      {!isModel && imageUrl && <img key={isConnected} src={imageUrl} alt={label} />}
      {!isModel && !imageUrl && <q dir="auto">{words ?? say().unseen}</q>}
      {isModel && canTurn && (
        <span class="turn-mark" aria-hidden="true">
          ↻
        </span>
      )}
      {solvedBy.length > 0 && (
        <span class="arrows" role="img" aria-label={say().arrows(solvedBy.length)}>
          {solvedBy.map((playerId) => (
            <Icon key={playerId} name="arrow" />
          ))}
        </span>
      )}
    </span>
  );
}
