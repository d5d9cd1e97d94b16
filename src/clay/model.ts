/** A mesh to a binary glTF model. */

import { concatBytes } from "@noble/hashes/utils.js";
import { BinaryChunk, writeGlb } from "../media/glb";
import { DISTANCE } from "./raster";
import type { Mesh } from "./skin";
import { boxOf } from "./surface";
import { radians, type Vector, viewAxes } from "./vectors";

const [FLOAT, UNSIGNED_SHORT] = [5126, 5123];
const [VERTICES, INDICES] = [34_962, 34_963];

/** The model stays upright with its best side in front, and its camera says from how high to look. */
export function modelOf(mesh: Mesh, color: Vector, above: number): Uint8Array {
  const { positions, normals, indices } = mesh;
  const binary = new BinaryChunk();
  const bufferViews = [positions, normals, indices].map((values) => ({
    buffer: 0,
    byteOffset: binary.add([new Uint8Array(values.buffer)]),
    byteLength: values.byteLength,
    target: values === indices ? INDICES : VERTICES,
  }));
  const vectors = { componentType: FLOAT, count: positions.length / 3, type: "VEC3" };
  const tilt = radians(-above) / 2;
  const parts = writeGlb(
    {
      asset: { version: "2.0" },
      scene: 0,
      scenes: [{ nodes: [0, 1] }],
      nodes: [
        { mesh: 0 },
        {
          camera: 0,
          translation: viewAxes(0, above)[2].map((part) => part * DISTANCE),
          rotation: [Math.sin(tilt), 0, 0, Math.cos(tilt)],
        },
      ],
      cameras: [{ type: "perspective", perspective: { yfov: 0.5, znear: 0.1 } }],
      meshes: [
        { primitives: [{ attributes: { POSITION: 0, NORMAL: 1 }, indices: 2, material: 0 }] },
      ],
      materials: [
        {
          pbrMetallicRoughness: {
            // glTF's colours are linear.
            baseColorFactor: [...color.map((part) => (part / 255) ** 2.2), 1],
            metallicFactor: 0,
            roughnessFactor: 0.65,
          },
        },
      ],
      accessors: [
        { bufferView: 0, ...vectors, ...boxOf(mesh) },
        { bufferView: 1, ...vectors },
        { bufferView: 2, componentType: UNSIGNED_SHORT, count: indices.length, type: "SCALAR" },
      ],
      bufferViews,
      buffers: [{ byteLength: binary.length }],
    },
    binary,
  );
  return concatBytes(...parts);
}
