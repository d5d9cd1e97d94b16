import { Mesh, MeshStandardMaterial, PerspectiveCamera } from "three";
import { GLTFExporter } from "three/addons/exporters/GLTFExporter.js";
import { finish } from "../../src/clay/lumps";
import type { Lump } from "./lumps";
import type { Angle } from "./piece";
import { SceneView } from "./scene";
import { geometryOf } from "./surface";

const PICTURE_PIXELS = 512;

export function clayOf(color: string): MeshStandardMaterial {
  return new MeshStandardMaterial({ color, roughness: 0.65, metalness: 0 });
}

/**
 * Makes the two files of a sculpture, as seen from where its sculptor last looked. It gives null if
 * all the clay has been carved away, and throws if the browser can't draw it.
 */
export async function exportPiece(
  lumps: Lump[],
  color: string,
  { around, above }: Angle,
): Promise<{ model: ArrayBuffer; image: Blob } | null> {
  const clay = clayOf(color);
  const piece = new Mesh(finish(geometryOf(lumps)).rotateY(-around), clay);
  if (!piece.geometry.index?.count) return null;

  const view = new SceneView(document.createElement("canvas"));
  view.lookFrom({ around: 0, above });
  // The model stays upright, and its camera says from how high to look at it.
  const parts = [piece, new PerspectiveCamera().copy(view.camera, false)];
  const model = (await new GLTFExporter().parseAsync(parts, { binary: true })) as ArrayBuffer;

  view.exhibit(piece);
  view.paintOrThrow(PICTURE_PIXELS);
  piece.geometry.dispose();
  const image = await new Promise<Blob | null>((resolve) => view.canvas.toBlob(resolve));
  if (!image) throw new Error("The picture could not be encoded");
  return { model, image };
}
