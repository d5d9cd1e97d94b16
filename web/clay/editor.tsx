import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../shared/language";
import { MOST_LUMPS } from "./clay-data";
import { isTypedIn, onKey, onUndoKey } from "./keys";
import { LumpButtons, showsMore } from "./lump-buttons";
import { MoreButtons } from "./more-buttons";
import type { Angle, Piece } from "./piece";
import { onPress } from "./pointer";
import { ToolButtons, ViewButtons } from "./toolbar";
import { Tools } from "./tools";
import { Viewport } from "./viewport";

const say = () => texts().clay.editor;

interface EditorProps {
  readonly piece: Piece;
  readonly angle: Signal<Angle>;
  readonly color: string;
}

/** A drag by touch moves no focus, and the keys would still be the word's. */
function leaveTextField(): void {
  if (isTypedIn(document.activeElement)) document.activeElement.blur();
}

/** Half of a pinch presses no button and moves no slider. */
function ignoreSecondFinger(event: TouchEvent): void {
  if (event.touches.length > 1 && event.cancelable) event.preventDefault();
}

export function Editor({ piece, angle, color }: EditorProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const made = useSignal<Tools | null>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const stopper = new AbortController();
    const viewport = new Viewport(canvas.current, { piece, color, angle }, stopper.signal);
    made.value = new Tools(piece, viewport);
    addEventListener("keydown", (event) => onUndoKey(piece, event), { signal: stopper.signal });
    return () => stopper.abort();
  }, [piece, color, angle, made]);

  const tools = made.value;
  return (
    <div class="editor" onPointerDown={leaveTextField} onTouchStart={ignoreSecondFinger}>
      {tools && <ToolButtons tools={tools} />}
      <div class="viewport">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role hands it the keys */}
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label={say().viewport}
          aria-describedby="clay-keys"
          onPointerDown={(down) => tools && onPress(tools, down)}
          onKeyDown={(event) => tools && onKey(tools, event)}
        />
        <p id="clay-keys" class="keys hint">
          {say().keys}
        </p>
        <p class="visually-hidden" aria-live="polite">
          {say().held(piece.heldAt + 1, piece.lumps.length)}
        </p>
        <p class="warning" role="status">
          {tools?.viewport.isFrozen ? say().frozen : tools?.isFull && say().full(MOST_LUMPS)}
        </p>
        {tools && <ViewButtons viewport={tools.viewport} canZoom={showsMore.value} />}
      </div>
      {tools && (
        <div class="lump-controls">
          <LumpButtons tools={tools} />
          {showsMore.value && <MoreButtons tools={tools} />}
          <p class="tip hint">
            {say().tips[tools.chosen.value]} {tools.chosen.value !== "roll" && say().turn}
          </p>
        </div>
      )}
    </div>
  );
}
