import { invalid, unsupported } from "./glb";
import { keepAnimations, switchedNodes } from "./gltf-animations";
import { checkRootExtensions } from "./gltf-extensions";
import { attributeMaps, numberCustomAttributes } from "./gltf-meshes";
import { keepCameras, keepTree } from "./gltf-nodes";
import { Parts, parse, slots, slotsIn } from "./gltf-parts";
import { type Gltf, Root } from "./gltf-root";
import { keepMaterials, numberVariants } from "./gltf-surfaces";

/** Follows the references from the scenes down to the accessors, and keeps what they reach. */
export function readDocument(json: unknown): { gltf: Gltf; parts: Parts } {
  const root = parse(Root, json);
  const { version, minVersion = "2.0" } = root.asset;
  if (!version.startsWith("2.")) unsupported("The model is not glTF 2.");
  if (minVersion !== "2.0") unsupported("The model needs a later glTF than 2.0.");
  const { KHR_lights_punctual: lighting, KHR_materials_variants: choice } = root.extensions ?? {};
  const parts = new Parts({ ...root, lights: lighting?.lights });

  const tree = keepTree(parts, switchedNodes(parts));
  const { nodes, skins } = tree;
  const primitives = tree.meshes.flatMap((mesh) => mesh.primitives);
  const variants = numberVariants(parts, choice?.variants?.length ?? 0, primitives);
  const surfaces = keepMaterials(parts, primitives);
  const cameras = keepCameras(parts, nodes);
  const lamps = nodes.flatMap((node) => node.extensions?.KHR_lights_punctual ?? []);
  const lights = parts.keep("lights", slots(lamps, "light"));
  const animations = keepAnimations(parts, nodes);
  // A required extension can add kinds of accessor, so it is named before they are found wrong.
  checkRootExtensions(root, json, parts.extensions);
  if (primitives.length === 0) invalid("The model has no mesh.", "Export it with its objects.");

  const maps = attributeMaps(primitives, nodes);
  const draco = primitives.flatMap((p) => p.extensions?.KHR_draco_mesh_compression ?? []);
  numberCustomAttributes([...maps, ...draco.map(({ attributes }) => attributes)]);
  const samplers = animations.flatMap((animation) => animation.samplers);
  const accessors = parts.keep("accessors", [
    ...maps.flatMap((map) => slotsIn(map)),
    ...slots(primitives, "indices"),
    ...slots(skins, "inverseBindMatrices"),
    ...slots(samplers, "input"),
    ...slots(samplers, "output"),
  ]);

  const extensions = {
    ...(lights.length > 0 && { KHR_lights_punctual: { lights } }),
    ...(variants.length > 0 && { KHR_materials_variants: { variants } }),
  };
  const gltf: Gltf = {
    asset: { version: "2.0" },
    extensionsUsed: root.extensionsUsed ?? [],
    extensionsRequired: root.extensionsRequired ?? [],
    ...(Object.keys(extensions).length > 0 && { extensions }),
    scene: root.scene === undefined ? undefined : parts.placeOf("scenes", root.scene),
    ...tree,
    ...surfaces,
    cameras,
    animations,
    accessors,
    bufferViews: [],
    buffers: [],
  };
  return { gltf, parts };
}
