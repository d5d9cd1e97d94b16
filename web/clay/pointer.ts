/** What a mouse or a finger does to the clay. */

import { Vector3 } from "three";
import { centreOf, moved, radiusAlong, sideOf, stretched } from "./lumps";
import type { Lump } from "./piece";
import { nearest } from "./surface";
import { SNAP, type Tools } from "./tools";
import type { Viewport } from "./viewport";

/** A pointer that moves less than this has tapped. */
const TAP_PIXELS = 6;
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

interface Gesture {
  readonly onDrag?: (move: PointerEvent) => void;
  readonly onTap?: (up: PointerEvent) => void;
}

export function onPress(tools: Tools, down: PointerEvent): void {
  if (!down.isPrimary || down.button !== 0) return;
  const { piece, viewport } = tools;
  const tool = tools.chosen.value;
  const onClay = viewport.feel();
  const isAdding = tool !== "move" && tool !== "stretch";
  const isDrawing = tool === "roll" && !tools.isFull;
  const grip = isAdding && tools.isFull ? undefined : onClay(down);
  // The controls must still follow a finger on the clay, as it may be the first of a pinch.
  viewport.controls.rotateSpeed = grip || isDrawing ? 0 : 1;
  if (isDrawing) {
    follow(tools, down, drawing(tools, down, onClay));
    return;
  }
  if (!grip) {
    follow(tools, down, {
      onTap: (up) => tool === "add" && tools.add(viewport.inAir(up, new Vector3())),
    });
    return;
  }

  if (isAdding) tools.add(grip);
  else piece.hold(nearest(piece.lumps, grip.toArray()));
  const lump = piece.held;
  if (!lump) return;
  follow(tools, down, {
    onDrag(move) {
      const drag = viewport.inAir(move, grip).sub(grip);
      piece.reshape(() =>
        tool === "move" ? moved(lump, drag) : pulled(viewport, lump, grip, drag),
      );
    },
  });
}

/**
 * A stroke that stays on the clay lies on its skin, like a smile. One that leaves it is as deep as
 * the middle of the first lump that it touches, like a handle.
 */
function drawing(
  tools: Tools,
  down: PointerEvent,
  onClay: (pointer: PointerEvent) => Vector3 | undefined,
): Gesture {
  const { piece, viewport } = tools;
  const { lumps } = piece;
  const stroke = [{ pointer: down, touch: onClay(down) }];
  return {
    onTap: () => tools.add(onClay(down) ?? viewport.inAir(down, new Vector3())),
    onDrag(move) {
      stroke.push({ pointer: move, touch: onClay(move) });
      const touches = stroke.flatMap(({ touch }) => touch ?? []);
      const touched = touches[0] && lumps[nearest(lumps, touches[0].toArray())];
      const depth = touched ? centreOf(touched) : new Vector3();
      const roll = tools.rollAlong(
        touches.length === stroke.length
          ? touches
          : stroke.map(({ pointer }) => viewport.inAir(pointer, depth)),
      );
      if (piece.isChanging) piece.reshape(() => roll);
      else piece.add(roll);
    },
  };
}

/** Dragging away from a lump's middle draws it out. Dragging towards it squashes it. */
function pulled(viewport: Viewport, lump: Lump, grip: Vector3, drag: Vector3): Lump {
  const angle = Math.atan2(drag.dot(viewport.direction(0, 1)), drag.dot(viewport.direction(1, 0)));
  const snapped = Math.round(angle / SNAP) * SNAP;
  const way = sideOf(lump, viewport.direction(Math.cos(snapped), Math.sin(snapped)));
  const offset = grip.clone().sub(centreOf(lump)).dot(way);
  const isPush = offset < -0.35 * radiusAlong(lump, way);
  return isPush
    ? stretched(lump, way.negate(), -drag.length())
    : stretched(lump, way, drag.length());
}

/**
 * Follows one pointer, on or off the canvas, and commits what it did when it lifts. A second
 * finger, wherever it lands, makes it a pinch, so what the first had begun is dropped. So does a key.
 */
function follow({ piece }: Tools, down: PointerEvent, { onDrag, onTap }: Gesture): void {
  const stopper = new AbortController();
  const { signal } = stopper;
  let isDrag = false;
  const onMove = (move: PointerEvent): void => {
    if (move.pointerId !== down.pointerId) return;
    isDrag ||= Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY) >= TAP_PIXELS;
    if (isDrag) onDrag?.(move);
  };
  const onUp = (up: PointerEvent): void => {
    if (up.pointerId !== down.pointerId) return;
    stopper.abort();
    if (!isDrag) onTap?.(up);
    piece.commit();
  };
  const drop = (): void => {
    stopper.abort();
    piece.cancel();
  };
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onUp, { signal });
  addEventListener("pointercancel", drop, { signal });
  addEventListener("pointerdown", drop, { signal, capture: true });
  addEventListener("keydown", ({ key }) => MODIFIERS.includes(key) || drop(), {
    signal,
    capture: true,
  });
}
