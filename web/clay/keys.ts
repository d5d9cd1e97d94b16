/** What the keys do to the clay. */

import { Vector3 } from "three";
import { centreOf, moved, radiusAlong, sizeOf, stretched } from "./lumps";
import type { Piece } from "./piece";
import { drawnOn } from "./rolls";
import { ARROWS } from "./scene";
import type { Tools } from "./tools";

const KEY_STEP = 0.06;

export function isTypedIn(element: EventTarget | null): element is HTMLElement {
  const typed = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";
  return element instanceof HTMLElement && element.matches(typed);
}

/**
 * Undo and redo are the clay's wherever the focus is, but in a text field. Left to the browser,
 * they would go to the field that was last typed in.
 */
export function onUndoKey(piece: Piece, event: KeyboardEvent): void {
  const { key, code, ctrlKey, metaKey, shiftKey, altKey, target } = event;
  if (!(ctrlKey || metaKey) || altKey || isTypedIn(target)) return;
  // A keyboard set to Zhuyin or Cyrillic has these shortcuts where a Latin one does.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (letter !== "z" && !(letter === "y" && ctrlKey)) return;
  event.preventDefault();
  if (document.querySelector("dialog[open]")) return;
  if (letter === "z" && !shiftKey) piece.undo();
  else piece.redo();
}

export function onKey(tools: Tools, event: KeyboardEvent): void {
  const change = changeFor(tools, event);
  if (!change) return;
  event.preventDefault();
  change();
  tools.piece.commit();
}

function changeFor(tools: Tools, event: KeyboardEvent): (() => void) | undefined {
  const { piece, viewport } = tools;
  const { held } = piece;
  const { shiftKey, ctrlKey, metaKey, altKey } = event;
  const key = event.key.toLowerCase();
  if (ctrlKey || metaKey || altKey) return undefined;

  const arrow = ARROWS[event.key];
  if (arrow && shiftKey && held?.path) {
    const step = viewport.direction(...arrow).multiplyScalar(2 * KEY_STEP);
    return () => piece.reshape((roll) => drawnOn(roll, step));
  }
  if (arrow && shiftKey) {
    const side = viewport.direction(Math.abs(arrow[0]), Math.abs(arrow[1]));
    const distance = (arrow[0] + arrow[1]) * 2 * KEY_STEP;
    return () => piece.reshape((lump) => stretched(lump, side, distance));
  }
  if (arrow) {
    const step = viewport.direction(...arrow).multiplyScalar(KEY_STEP);
    return () => piece.reshape((lump) => moved(lump, step));
  }

  const up = viewport.direction(0, 1);
  const top = held ? centreOf(held).addScaledVector(up, radiusAlong(held, up)) : new Vector3();
  const scale = (by: number) => (): void => held && tools.resize(sizeOf(held) * by);
  const changes: Record<string, () => void> = {
    enter: () => tools.add(top),
    "+": scale(1.15),
    "=": scale(1.15),
    "-": scale(0.87),
    n: () => piece.hold((piece.heldAt + 1) % Math.max(1, piece.lumps.length)),
    t: () => viewport.controls.rotateLeft(Math.PI / 4),
    delete: () => piece.remove(),
    backspace: () => piece.remove(),
  };
  return changes[key];
}
