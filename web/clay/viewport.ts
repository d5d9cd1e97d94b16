import { effect, type Signal, signal, untracked } from "@preact/signals";
import { Mesh, Plane, Raycaster, Vector2, Vector3 } from "three";
import type { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { ClayMesh } from "./clay-mesh";
import { Ground } from "./ground";
import { centreOf } from "./lumps";
import { Net } from "./net";
import type { Angle, Piece } from "./piece";
import { DISTANCE, SceneView } from "./scene";

/** Of each frame, for a new skin. The net and the view keep up with the hand meanwhile. */
const MOULDING_MS = 12;
const ZOOM_STEP = 0.8;

interface ViewportOptions {
  readonly piece: Piece;
  readonly color: string;
  readonly angle: Signal<Angle>;
}

/** Shows a piece while it is worked on, and tells where on it a pointer is. */
export class Viewport {
  readonly controls: OrbitControls;
  /** Whether the view has been turned, zoomed or slid. */
  readonly isMoved: Signal<boolean> = signal(false);
  readonly #view: SceneView;
  readonly #clay: ClayMesh;
  readonly #piece: Piece;

  constructor(canvas: HTMLCanvasElement, options: ViewportOptions, stop: AbortSignal) {
    const { piece, color, angle } = options;
    const view = new SceneView(canvas);
    const [clay, net, ground] = [new ClayMesh(color), new Net(), new Ground()];
    view.scene.add(clay, net, ground);
    [this.#view, this.#clay, this.#piece] = [view, clay, piece];

    const controls = view.turnable(stop);
    this.controls = controls;
    controls.enableZoom = true;
    controls.minDistance = DISTANCE / 2.5;
    controls.maxDistance = DISTANCE * 1.5;
    controls.enablePan = true;
    controls.maxTargetRadius = 0.8;
    const seen = (): Angle => ({
      around: controls.getAzimuthalAngle(),
      above: Math.PI / 2 - controls.getPolarAngle(),
    });
    controls.addEventListener("change", () => {
      angle.value = seen();
      this.isMoved.value = view.camera.position.distanceTo(controls.position0) > 0.01;
    });
    // A piece that is brought back to be reworked comes with its own angle.
    const stopFollowing = effect(() => {
      const [wanted, { around, above }] = [angle.value, seen()];
      if (wanted.around === around && wanted.above === above) return;
      controls.target.setScalar(0);
      view.lookFrom(wanted);
      untracked(() => controls.update());
    });

    clay.mould(piece.lumps, Infinity);
    view.onFrame = () => {
      const { lumps, held, isChanging } = piece;
      if (!clay.mould(lumps, MOULDING_MS)) view.repaint();
      ground.lieUnder(clay.geometry, isChanging && held ? centreOf(held) : undefined);
      // Not during a drag, or the clay would slip from under the hand.
      if (!isChanging) view.reach = clay.reach;
    };
    const stopShowing = effect(() => {
      net.wrap(piece.held);
      view.repaint();
    });
    stop.addEventListener("abort", () => {
      stopFollowing();
      stopShowing();
      clay.geometry.dispose();
    });
  }

  get isFrozen(): boolean {
    return this.#view.isFrozen.value;
  }

  zoom(way: "in" | "out"): void {
    if (way === "in") this.controls.dollyIn(ZOOM_STEP);
    else this.controls.dollyOut(ZOOM_STEP);
  }

  /** Tells where a pointer touches the clay as it is at this moment, whatever is added later. */
  feel(): (pointer: PointerEvent) => Vector3 | undefined {
    this.#clay.mould(this.#piece.lumps, Infinity);
    const clay = new Mesh(this.#clay.geometry, this.#clay.material);
    return (pointer) => this.#rayOf(pointer).intersectObject(clay)[0]?.point;
  }

  /** Where a pointer is, as deep in the scene as `depth`. */
  inAir(pointer: PointerEvent, depth: Vector3): Vector3 {
    const plane = new Plane().setFromNormalAndCoplanarPoint(this.direction(0, 0, 1), depth);
    return this.#rayOf(pointer).ray.intersectPlane(plane, new Vector3()) ?? depth;
  }

  /** A direction on the screen, as one in the scene. Up stays upright unless seen from well above. */
  direction(right: number, up: number, towards = 0): Vector3 {
    const onScreen = new Vector3(right, up, towards);
    const isLevel = Math.abs(this.controls.getPolarAngle() - Math.PI / 2) < 0.5;
    if (isLevel)
      return onScreen.applyAxisAngle(new Vector3(0, 1, 0), this.controls.getAzimuthalAngle());
    return onScreen.applyQuaternion(this.#view.camera.quaternion);
  }

  #rayOf({ clientX, clientY }: PointerEvent): Raycaster {
    const { left, top, width, height } = this.#view.canvas.getBoundingClientRect();
    const at = new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2);
    const raycaster = new Raycaster();
    this.#view.camera.updateMatrixWorld();
    raycaster.setFromCamera(at, this.#view.camera);
    return raycaster;
  }
}
