// All that a cleaned model may hold. Parsing drops the rest, so no list of metadata can fall behind.
import * as z from "zod";
import { Material } from "./gltf-material";
import {
  attributes,
  indexes,
  isObject,
  list,
  number,
  numbers,
  some,
  unchecked,
  vector,
  whole,
} from "./gltf-values";

const count = whole.min(1);
const inView = z.object({ bufferView: whole, byteOffset: whole.optional() });
const inBuffer = z.object({ buffer: whole, byteOffset: whole.default(0), byteLength: count });

const Sparse = z.object({
  count,
  indices: inView.extend({ componentType: z.literal([5121, 5123, 5125]) }),
  values: inView,
});

const Accessor = some({
  bufferView: whole,
  byteOffset: whole,
  normalized: z.boolean(),
  min: numbers,
  max: numbers,
  sparse: z.preprocess(
    (sparse) => (isObject(sparse) && sparse.count === 0 ? undefined : sparse),
    Sparse.optional(),
  ),
}).extend({
  componentType: z.literal([5120, 5121, 5122, 5123, 5125, 5126]),
  type: z.enum(["SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"]),
  // With no buffer view, nothing else bounds what a viewer must allocate.
  count: count.max(2 ** 24),
});

export const MESHOPT = ["EXT_meshopt_compression", "KHR_meshopt_compression"] as const;
const Meshopt = inBuffer.extend({
  byteStride: count,
  count,
  mode: z.enum(["ATTRIBUTES", "TRIANGLES", "INDICES"]),
  filter: z.enum(["NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"]).optional(),
});

const BufferView = some({
  byteStride: whole.min(4).max(252),
  target: z.literal([34962, 34963]),
  extensions: some({ EXT_meshopt_compression: Meshopt, KHR_meshopt_compression: Meshopt }),
}).extend(inBuffer.shape);

const Primitive = some({
  indices: whole,
  material: whole,
  mode: whole.max(6),
  targets: list(attributes),
  extensions: some({
    KHR_draco_mesh_compression: z.object({ bufferView: whole, attributes }),
    KHR_materials_variants: z.object({
      mappings: list(z.object({ material: whole, variants: indexes })).default(() => []),
    }),
  }),
}).extend({ attributes: attributes.default(() => ({})) });

const Mesh = some({ weights: numbers }).extend({ primitives: list(Primitive).default(() => []) });

const Skin = some({ inverseBindMatrices: whole, skeleton: whole }).extend({
  joints: indexes.default(() => []),
});

const Node = some({
  children: indexes,
  mesh: whole,
  skin: whole,
  camera: whole,
  matrix: vector(16),
  translation: vector(3),
  rotation: vector(4),
  scale: vector(3),
  weights: numbers,
  extensions: some({
    KHR_lights_punctual: z.object({ light: whole }),
    KHR_node_visibility: some({ visible: z.boolean() }),
    EXT_mesh_gpu_instancing: z.object({ attributes }),
  }),
});

const Camera = some({
  perspective: some({ aspectRatio: number, yfov: number, zfar: number, znear: number }),
  orthographic: some({ xmag: number, ymag: number, zfar: number, znear: number }),
}).extend({ type: z.enum(["perspective", "orthographic"]) });

const Light = some({
  color: vector(3),
  intensity: number,
  range: number,
  spot: some({ innerConeAngle: number, outerConeAngle: number }),
}).extend({ type: z.enum(["directional", "point", "spot"]) });

const Target = some({
  node: whole,
  extensions: some({ KHR_animation_pointer: some({ pointer: z.string() }) }),
}).extend({ path: z.string() });

const Animation = z.object({
  channels: list(z.object({ sampler: whole, target: Target })).default(() => []),
  samplers: unchecked.optional(),
});

export const AnimationSampler = z.object({
  input: whole,
  output: whole,
  interpolation: z.enum(["LINEAR", "STEP", "CUBICSPLINE"]).optional(),
});

const Texture = some({
  sampler: whole,
  source: whole,
  extensions: some({ EXT_texture_webp: some({ source: whole }) }),
});

/** One item of each of the model's lists. */
export const PARTS = {
  scenes: some({ nodes: indexes }),
  nodes: Node,
  meshes: Mesh,
  skins: Skin,
  animations: Animation,
  cameras: Camera,
  lights: Light,
  materials: Material,
  textures: Texture,
  samplers: some({ magFilter: whole, minFilter: whole, wrapS: whole, wrapT: whole }),
  images: some({ uri: z.string(), bufferView: whole, mimeType: z.string() }),
  accessors: Accessor,
  bufferViews: BufferView,
  buffers: z.object({ uri: z.string().optional(), byteLength: count }),
};

export type Kind = keyof typeof PARTS;
export type Part<K extends Kind> = z.infer<(typeof PARTS)[K]>;
export type Accessor = z.infer<typeof Accessor>;
export type AnimationSampler = z.infer<typeof AnimationSampler>;
export type BufferView = z.infer<typeof BufferView>;
export type Mesh = z.infer<typeof Mesh>;
export type Meshopt = z.infer<typeof Meshopt>;
export type Node = z.infer<typeof Node>;
export type Primitive = z.infer<typeof Primitive>;
export type Target = z.infer<typeof Target>;
