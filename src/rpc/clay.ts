/** What the object that draws clay is asked. As in room.ts, values only gain optional fields. */

import type { Drawing } from "../clay/draw";
import type { Clay } from "../protocol/clay";
import type { Color } from "../protocol/pieces";
import type { Refusal } from "../protocol/problems";

export interface ClayApi {
  /** Calls under way with the same `request` share one drawing. */
  draw(clay: Clay, color: Color, request: string): Promise<Drawing | Refusal>;
}
