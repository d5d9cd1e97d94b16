import {
  BufferGeometry,
  Group,
  Line,
  LineBasicMaterial,
  Mesh,
  MeshBasicMaterial,
  NoBlending,
  Vector3,
} from "three";

/** Unblended, so that where the piece overlaps itself its shadow is no darker. */
const SHADE = new MeshBasicMaterial({
  color: 0,
  opacity: 0.13,
  blending: NoBlending,
  depthTest: false,
});
const THREAD = new LineBasicMaterial({ color: 0x33201a });
const GAP = 0.08;

/** Hints at depth: the piece's shadow from straight above, and a line down from a lump that moves. */
export class Ground extends Group {
  readonly #shadow = new Mesh(undefined, SHADE);
  readonly #line = new Line(
    new BufferGeometry().setFromPoints([new Vector3(), new Vector3(0, 1, 0)]),
    THREAD,
  );

  constructor() {
    super();
    this.#shadow.scale.y = 1e-4;
    this.#shadow.renderOrder = -1;
    this.add(this.#shadow, this.#line);
  }

  /** The ground never rises under a lump that moves, or its shadow would seem to come nearer. */
  lieUnder(clay: BufferGeometry, moving: Vector3 | undefined): void {
    this.#shadow.geometry = clay;
    if (!clay.boundingBox) clay.computeBoundingBox();
    const level = Math.min(1, clay.boundingBox?.min.y ?? 0) - GAP;
    this.position.y = moving ? Math.min(this.position.y, level) : level;
    this.#line.visible = moving !== undefined;
    if (!moving) return;
    this.#line.position.set(moving.x, 0, moving.z);
    this.#line.scale.y = moving.y - this.position.y;
  }
}
