import type { Sculpture } from "barbarossa";
import type { JSX } from "preact";

/** A sculpture's picture or description, square. If `canTurn`, its model, where WebGL allows. */
export function SculptureView(_props: { sculpture: Sculpture; canTurn?: boolean }): JSX.Element {
  return <div />;
}
