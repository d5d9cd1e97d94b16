import { type Signal, signal } from "@preact/signals";
import {
  Box3,
  DirectionalLight,
  Group,
  HemisphereLight,
  MathUtils,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Sphere,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { type Angle, FRONT } from "./piece";

/** A browser allows only a few WebGL contexts, so one renderer paints every canvas. */
let renderer: WebGLRenderer | undefined;

/** A phone takes contexts away when it is short of memory, and a lost one draws nothing. */
function liveRenderer(): WebGLRenderer | undefined {
  if (renderer && !renderer.getContext().isContextLost()) return renderer;
  renderer?.dispose();
  try {
    renderer = new WebGLRenderer({ alpha: true, antialias: true });
  } catch {
    // The browser refuses another, for now.
    renderer = undefined;
  }
  return renderer;
}

/** From this far, the camera sees the unit ball whole. */
export const DISTANCE = 4;

/** A ball looks wider than its radius alone would say, the more so the nearer it comes. */
function zoomFor(reach: number): number {
  const spread = (radius: number): number => Math.tan(Math.asin(radius / DISTANCE));
  return spread(1) / spread(MathUtils.clamp(reach, 1, DISTANCE / 2));
}

/** Keys as directions on the screen. */
export const ARROWS: Record<string, [right: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Lights and a camera, and the canvas that shows what they see. */
export class SceneView {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(30, 1, 0.1, 20);
  readonly canvas: HTMLCanvasElement;
  /** Whether the canvas is left with an old picture, for want of a WebGL context. */
  readonly isFrozen: Signal<boolean> = signal(false);
  /** The radius of the ball round the origin that must be seen whole. */
  reach = 1;
  /** Runs before each repaint. */
  onFrame: (() => void) | undefined;
  #frame = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    // The lamp moves with the camera, so it is the piece that seems to turn.
    const lamp = new DirectionalLight(0xffffff, 2.1);
    lamp.position.set(-2.5, 3, 0);
    this.camera.add(lamp);
    this.lookFrom(FRONT);
    this.scene.add(this.camera, new HemisphereLight(0xffffff, 0x8a6a55, 1.5));
  }

  lookFrom({ around, above }: Angle): void {
    this.camera.position.setFromSphericalCoords(DISTANCE, Math.PI / 2 - above, around);
    this.camera.lookAt(0, 0, 0);
  }

  /** Adds something of any size or place, so that it fills the view. */
  exhibit(piece: Object3D): void {
    const { center, radius } = new Box3()
      .setFromObject(piece, true)
      .getBoundingSphere(new Sphere());
    const stand = new Group().add(piece);
    stand.scale.setScalar(1 / radius);
    stand.position.copy(center).multiplyScalar(-stand.scale.x);
    this.scene.add(stand);
  }

  paint(width: number, height: number): void {
    const painter = liveRenderer();
    this.isFrozen.value = !painter;
    if (!painter) return;
    const source = painter.domElement;
    if (source.width !== width || source.height !== height) painter.setSize(width, height, false);
    // The piece fits the shorter side.
    this.camera.aspect = width / height;
    this.camera.zoom = Math.min(1, this.camera.aspect) * zoomFor(this.reach);
    this.camera.updateProjectionMatrix();
    painter.render(this.scene, this.camera);
    this.canvas.width = width;
    this.canvas.height = height;
    this.canvas.getContext("2d")?.drawImage(source, 0, 0);
  }

  /** Paints a square, and throws if nothing shows in it. */
  paintOrThrow(pixels: number): void {
    this.paint(pixels, pixels);
    const painted = this.canvas.getContext("2d")?.getImageData(0, 0, pixels, pixels);
    if (!painted?.data.some((byte) => byte > 0)) throw new Error("Nothing was drawn");
  }

  /** Paints at the next frame, however often it is asked before then. */
  repaint(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.onFrame?.();
      const density = Math.min(devicePixelRatio, 2);
      const width = Math.round(this.canvas.clientWidth * density);
      const height = Math.round(this.canvas.clientHeight * density);
      if (width > 0 && height > 0) this.paint(width, height);
    });
  }

  /** Lets a drag turn the piece, and keeps the picture sharp, until `stop` aborts. */
  turnable(stop: AbortSignal): OrbitControls {
    const controls = new OrbitControls(this.camera, this.canvas);
    controls.enablePan = false;
    controls.enableZoom = false;
    controls.addEventListener("change", () => this.repaint());
    const observer = new ResizeObserver(() => this.repaint());
    observer.observe(this.canvas);
    stop.addEventListener("abort", () => {
      controls.dispose();
      observer.disconnect();
      cancelAnimationFrame(this.#frame);
    });
    return controls;
  }
}
