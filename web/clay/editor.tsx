import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bilingual } from "../shared/language";
import { MOST_LUMPS } from "./clay-data";
import { isTypedIn, onKey, onUndoKey } from "./keys";
import { LumpButtons, showsMore } from "./lump-buttons";
import { MoreButtons } from "./more-buttons";
import type { Angle, Piece } from "./piece";
import { onPress } from "./pointer";
import { ToolButtons, ViewButtons } from "./toolbar";
import { Tools } from "./tools";
import { Viewport } from "./viewport";

const say = bilingual(
  {
    tips: {
      add: "Tap to add a lump, or drag one out of the clay.",
      roll: "Draw a handle, a tail or a ring in one stroke. To turn the piece, choose another tool.",
      move: "Drag a lump to move it.",
      stretch: "Pull a lump longer, or push its edge in to squash it.",
      carve: "Tap to scoop out a hollow, or drag a groove.",
    },
    turn: "Drag the background to turn it: this view is its picture.",
    full: `All ${MOST_LUMPS} lumps are used. Remove one to add another.`,
    viewport: "Your clay",
    held: (n: number, of: number) => `Lump ${n} of ${of}`,
    keys: "Enter adds a lump, arrows move it, Shift + arrows stretch it or draw a roll on, + and − size it. N takes the next lump, T turns the piece, Delete removes, Ctrl + Z undoes.",
  },
  {
    tips: {
      add: "點一下加一團黏土，或從黏土上拖出一條。",
      roll: "一筆畫出把手、尾巴或圓環。要旋轉作品，請先換別的工具。",
      move: "拖曳一團黏土來移動它。",
      stretch: "往外拉會變長，從邊緣往內推會變扁。",
      carve: "點一下挖個洞，或拖曳挖出一道溝。",
    },
    turn: "拖曳背景可以旋轉，這個角度就是作品的圖片。",
    full: `${MOST_LUMPS} 團黏土都用完了。拿掉一團才能再加。`,
    viewport: "你的黏土",
    held: (n: number, of: number) => `第 ${n} 團，共 ${of} 團`,
    keys: "Enter 加一團，方向鍵移動，Shift + 方向鍵拉捏或延伸長條，+ 和 − 調整大小。N 換下一團，T 旋轉，Delete 拿掉，Ctrl + Z 復原。",
  },
);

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
        <p class="full" role="status">
          {tools?.isFull && say().full}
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
