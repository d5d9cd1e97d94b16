/** The clay editor is a script of its own, which is fetched when it is first needed. */

import "../clay/editor.css";
import type { Color } from "barbarossa";
import type { JSX } from "preact";
import { texts } from "../shared/language";
import { ScriptFailure, useScript } from "../shared/script";
import type { Draft } from "./draft";

const say = () => texts().studio.clay;

/** The stylesheet is the one place that says what each colour looks like. */
function shadeOf(color: Color): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${color}`).trim();
}

export function Clay({ draft, color }: { draft: Draft; color: Color }): JSX.Element {
  const script = useScript(() => import("../clay/editor"));
  if (script === "loading") return <p class="waiting">{say().loading}</p>;
  if (script === "failed") return <ScriptFailure text={say().failed} />;
  return <script.Editor piece={draft.piece} angle={draft.angle} color={shadeOf(color)} />;
}
