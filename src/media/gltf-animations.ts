import * as z from "zod";
import { isEmptyAccessor } from "./gltf-meshes";
import { find, type Parts, parse } from "./gltf-parts";
import type { Gltf } from "./gltf-root";
import { AnimationSampler, type Node, PARTS, type Target } from "./gltf-schema";
import { isObject } from "./gltf-values";

const NODE_PATHS = ["translation", "rotation", "scale", "weights"];
/** A pointer of KHR_animation_pointer: a list, an index, a property, and perhaps an item of that. */
const POINTER =
  /^(?<list>(?:\/extensions\/KHR_lights_punctual)?\/(?<kind>nodes|meshes|materials|cameras|lights))\/(?<index>\d+)\/(?<property>[a-zA-Z_/]{1,200})(?<item>\/\d{1,5})?$/;
const VISIBLE = "extensions/KHR_node_visibility/visible";

interface Pointer {
  readonly list: string;
  readonly kind: "nodes" | "meshes" | "materials" | "cameras" | "lights";
  readonly index: string;
  readonly property: string;
  readonly item?: string;
}

function pointerOf({ path, extensions }: Target): Pointer | undefined {
  const text = path === "pointer" ? extensions?.KHR_animation_pointer?.pointer : undefined;
  return POINTER.exec(text ?? "")?.groups as Pointer | undefined;
}

/** The nodes that an animation shows or hides. */
export function switchedNodes(parts: Parts): Set<number> {
  const pointers = parts
    .indexes("animations")
    .flatMap((index) => parts.read("animations", index).channels)
    .flatMap(({ target }) => pointerOf(target) ?? [])
    .filter(({ kind, property }) => kind === "nodes" && property === VISIBLE);
  return new Set(pointers.map(({ index }) => Number(index)));
}

/** The channels that move something, and their samplers. Call it once their targets are kept. */
export function keepAnimations(parts: Parts, nodes: Node[]): Gltf["animations"] {
  return parts.indexes("animations").flatMap((index) => {
    const animation = parts.read("animations", index);
    const kept: Gltf["animations"][number] = { channels: [], samplers: [] };
    const places = new Map<number, number>();
    for (const channel of animation.channels) {
      const target = keptTarget(parts, nodes, channel.target);
      if (!target) continue;
      const json = find(animation.samplers, channel.sampler, "animation sampler");
      if (isObject(json) && isEmptyAccessor(parts, json.input)) continue;
      if (!places.has(channel.sampler)) {
        const at = ["animations", index, "samplers", channel.sampler];
        places.set(channel.sampler, kept.samplers.push(parse(AnimationSampler, json, ...at)) - 1);
      }
      kept.channels.push({ sampler: places.get(channel.sampler) ?? 0, target });
    }
    return kept.channels.length > 0 ? [kept] : [];
  });
}

/** The target with its new index, or nothing if what it animates is gone. */
function keptTarget(parts: Parts, nodes: Node[], target: Target): Target | undefined {
  const placeOf = (kind: Pointer["kind"], index: number, property: string): number | undefined => {
    const place = parts.placeOf(kind, index);
    const morphs = kind === "nodes" && property === "weights";
    return place !== undefined && morphs && nodes[place]?.mesh === undefined ? undefined : place;
  };
  const { path } = target;
  if (NODE_PATHS.includes(path) && target.node !== undefined) {
    const node = placeOf("nodes", target.node, path);
    return node === undefined ? undefined : { node, path };
  }
  const found = pointerOf(target);
  if (!found || !hasProperty(PARTS[found.kind], found.property)) return undefined;
  const place = placeOf(found.kind, Number(found.index), found.property);
  if (place === undefined) return undefined;
  const pointer = `${found.list}/${place}/${found.property}${found.item ?? ""}`;
  return { path, extensions: { KHR_animation_pointer: { pointer } } };
}

/** A pointer is text, so it may hold only the schema's own words. */
function hasProperty(schema: z.ZodType, property: string): boolean {
  let owner: unknown = schema;
  for (const key of property.split("/")) {
    if (owner instanceof z.ZodOptional) owner = owner.unwrap();
    if (!(owner instanceof z.ZodObject && Object.hasOwn(owner.shape, key))) return false;
    owner = owner.shape[key];
  }
  return true;
}
