/** The buttons that change no clay: the choice of tool, and the view. */

import type { JSX } from "preact";
import { texts } from "../shared/language";
import type { Tool, Tools } from "./tools";
import type { Viewport } from "./viewport";

const say = () => texts().clay.toolbar;

const SIGNS: Record<Tool, string> = {
  add: "M12 5v14M5 12h14",
  roll: "M3 17c3-14 7-12 9-5s6 9 9-5",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  stretch: "M4 20 20 4M13 4h7v7M4 13v7h7",
  carve: "M3 8h4c0 8 10 8 10 0h4v12H3z",
};
const LENS = "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6M7 10h6";

export function Sign({ path }: { path: string }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function ToolButtons({ tools: { chosen } }: { tools: Tools }): JSX.Element {
  return (
    <div class="tools">
      {(Object.keys(SIGNS) as Tool[]).map((tool) => (
        <button
          key={tool}
          type="button"
          aria-pressed={chosen.value === tool}
          onClick={() => {
            chosen.value = tool;
          }}
        >
          <Sign path={SIGNS[tool]} />
          {say().tools[tool]}
        </button>
      ))}
    </div>
  );
}

interface ViewProps {
  readonly viewport: Viewport;
  readonly canZoom: boolean;
}

export function ViewButtons({ viewport, canZoom }: ViewProps): JSX.Element {
  return (
    <div class="view-buttons">
      {viewport.isMoved.value && (
        <button type="button" onClick={() => viewport.controls.reset()}>
          {say().reset}
        </button>
      )}
      {canZoom && (
        <>
          <button type="button" aria-label={say().zoomOut} onClick={() => viewport.zoom("out")}>
            <Sign path={LENS} />
          </button>
          <button type="button" aria-label={say().zoomIn} onClick={() => viewport.zoom("in")}>
            <Sign path={`${LENS}M10 7v6`} />
          </button>
        </>
      )}
    </div>
  );
}
