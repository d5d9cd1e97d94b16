import {
  BoxGeometry,
  BufferGeometry,
  CylinderGeometry,
  EdgesGeometry,
  LineBasicMaterial,
  LineSegments,
  SphereGeometry,
} from "three";
import type { Form } from "../../src/clay/lumps";
import { centreOf, pointsOf, shapeOf } from "./lumps";
import type { Lump } from "./piece";

const EDGES: Record<Exclude<Form, "roll">, BufferGeometry> = {
  ball: new EdgesGeometry(new SphereGeometry(1.02, 12, 8)),
  block: new EdgesGeometry(new BoxGeometry(2, 2, 2)),
  cylinder: new EdgesGeometry(new CylinderGeometry(1.02, 1.02, 2, 12)),
  cone: new EdgesGeometry(new CylinderGeometry(0, 1.02, 2, 12)),
};

const THREAD = new LineBasicMaterial({
  color: 0x33201a,
  transparent: true,
  opacity: 0.25,
  depthTest: false,
});

/** Faint lines that show which lump is in hand, even inside the others. */
export class Net extends LineSegments {
  constructor() {
    super(EDGES.ball, THREAD);
    this.matrixAutoUpdate = false;
  }

  wrap(lump: Lump | undefined): void {
    this.visible = lump !== undefined;
    if (!lump) return;
    this.geometry.dispose();
    if (lump.form === "roll") {
      const ends = pointsOf(lump).flatMap((point) => [point, point]);
      this.geometry = new BufferGeometry().setFromPoints(ends.slice(1, -1));
      this.matrix.identity();
    } else {
      this.geometry = EDGES[lump.form];
      this.matrix.setFromMatrix3(shapeOf(lump)).setPosition(centreOf(lump));
    }
    this.matrixWorldNeedsUpdate = true;
  }
}
