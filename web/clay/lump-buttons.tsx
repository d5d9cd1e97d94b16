import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { kept } from "../session/storage";
import { texts } from "../shared/language";
import { flattened, LARGEST, SMALLEST, sizeOf } from "./lumps";
import type { Piece } from "./piece";
import type { Tools } from "./tools";

const say = () => texts().clay.lumpButtons;

/** The tools that a first piece can do without stay out of sight until they are asked for. */
export const showsMore: Signal<boolean> = kept("more clay tools", false);

interface StepProps {
  readonly piece: Piece;
  readonly change: () => void;
  /** By default, whether there is a lump in hand. */
  readonly isOffered?: boolean;
  readonly isPressed?: boolean;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A button whose press is one step to undo. */
export function Step({
  piece,
  change,
  isOffered,
  isPressed,
  label,
  children,
}: StepProps): JSX.Element {
  return (
    <button
      type="button"
      disabled={!(isOffered ?? piece.held)}
      aria-pressed={isPressed}
      aria-label={label}
      title={label}
      onClick={() => {
        change();
        piece.commit();
      }}
    >
      {children}
    </button>
  );
}

export function LumpButtons({ tools }: { tools: Tools }): JSX.Element {
  const { piece } = tools;
  return (
    <>
      <div class="steps">
        <label class="size">
          {say().size}
          <input
            type="range"
            min={SMALLEST}
            max={LARGEST}
            step="0.01"
            disabled={!piece.held}
            value={piece.held ? sizeOf(piece.held) : SMALLEST}
            onInput={(event) => tools.resize(event.currentTarget.valueAsNumber)}
            onChange={() => piece.commit()}
          />
        </label>
        <button
          type="button"
          class="quiet"
          aria-expanded={showsMore.value}
          onClick={() => {
            showsMore.value = !showsMore.value;
          }}
        >
          {say().more}
        </button>
      </div>
      <div class="steps">
        <Step piece={piece} change={() => piece.reshape(flattened)}>
          {say().flatten}
        </Step>
        <Step piece={piece} change={() => piece.remove()}>
          {say().remove}
        </Step>
        <Step piece={piece} change={() => piece.undo()} isOffered={piece.canUndo}>
          {say().undo}
        </Step>
        <Step piece={piece} change={() => piece.redo()} isOffered={piece.canRedo}>
          {say().redo}
        </Step>
      </div>
    </>
  );
}
