import { type BufferGeometry, Mesh, MeshStandardMaterial, Vector3 } from "three";
import type { Work } from "../../src/clay/lumps";
import type { Lump } from "./piece";
import { geometryOf } from "./surface";

function reachOf(geometry: BufferGeometry): number {
  const [points, point] = [geometry.getAttribute("position"), new Vector3()];
  let reach = 0;
  for (let at = 0; at < points.count; at++)
    reach = Math.max(reach, point.fromBufferAttribute(points, at).length());
  return reach;
}

/** Shows the clay. A new skin can take several frames, and the old one stays until it is ready. */
export class ClayMesh extends Mesh {
  /** How far its skin is from the origin, at most. */
  reach = 0;
  #lumps: Lump[] | undefined;
  #work: Work<BufferGeometry> | undefined;

  constructor(color: string) {
    super(undefined, new MeshStandardMaterial({ color, roughness: 0.65, metalness: 0 }));
  }

  /**
   * Works toward these lumps for about so many milliseconds, and says whether it shows them.
   * A skin that is begun is finished, or a steady drag would never show one.
   */
  mould(lumps: Lump[], ms: number): boolean {
    const end = performance.now() + ms;
    while (this.#work || this.#lumps !== lumps) {
      if (performance.now() > end) return false;
      if (!this.#work) this.#lumps = lumps;
      this.#work ??= geometryOf(lumps);
      const step = this.#work.next();
      if (!step.done) continue;
      this.#work = undefined;
      this.geometry.dispose();
      this.geometry = step.value;
      this.reach = reachOf(step.value);
    }
    return true;
  }
}
