import { type Parts, type Slot, slots } from "./gltf-parts";
import type { Gltf } from "./gltf-root";
import type { Primitive } from "./gltf-schema";
import { isObject } from "./gltf-values";

type Surfaces = Pick<Gltf, "materials" | "textures" | "samplers" | "images">;

/** The materials of the primitives and of their variants, with the textures that those show. */
export function keepMaterials(parts: Parts, primitives: Primitive[]): Surfaces {
  const mappings = primitives.flatMap((p) => p.extensions?.KHR_materials_variants?.mappings ?? []);
  const materials = parts.keep("materials", slots([...primitives, ...mappings], "material"));
  const textures = parts.keep("textures", textureSlots(parts, materials));
  const webp = textures.flatMap((texture) => texture.extensions?.EXT_texture_webp ?? []);
  return {
    materials,
    textures,
    samplers: parts.keep("samplers", slots(textures, "sampler")),
    images: parts.keep("images", slots([...textures, ...webp], "source")),
  };
}

/** Finds the references to textures at any depth, and drops those to a texture with no picture. */
function textureSlots(parts: Parts, owner: unknown): Slot[] {
  if (!isObject(owner)) return [];
  return Object.entries(owner).flatMap(([key, value]) => {
    if (!isObject(value) || typeof value.index !== "number") return textureSlots(parts, value);
    const { source, extensions } = parts.read("textures", value.index);
    if ((source ?? extensions?.EXT_texture_webp?.source) !== undefined) {
      return slots([value as { index: number }], "index");
    }
    delete owner[key];
    return [];
  });
}

/** A variant must have a name, so each gets its number. Drops the mappings that point nowhere. */
export function numberVariants(
  parts: Parts,
  count: number,
  primitives: Primitive[],
): { name: string }[] {
  let used = false;
  for (const { extensions } of primitives) {
    const choice = extensions?.KHR_materials_variants;
    if (!choice) continue;
    for (const mapping of choice.mappings) {
      mapping.variants = mapping.variants.filter((variant) => variant < count);
    }
    choice.mappings = choice.mappings.filter(
      ({ variants, material }) => variants.length > 0 && parts.unchecked.materials?.[material],
    );
    if (choice.mappings.length > 0) used = true;
    else delete extensions.KHR_materials_variants;
  }
  return Array.from({ length: used ? count : 0 }, (_, index) => ({ name: `${index + 1}` }));
}
