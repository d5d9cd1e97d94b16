import * as z from "zod";
import { number, some, vector, whole } from "./gltf-values";

const transform = some({ offset: vector(2), rotation: number, scale: vector(2), texCoord: whole });
const texture = z.object({
  index: whole,
  texCoord: whole.optional(),
  extensions: some({ KHR_texture_transform: transform }).optional(),
});
const normalTexture = texture.extend({ scale: number.optional() });
const rgb = vector(3);

export const MATERIAL_EXTENSIONS = {
  ADOBE_materials_clearcoat_specular: some({
    clearcoatIor: number,
    clearcoatSpecularFactor: number,
    clearcoatSpecularTexture: texture,
  }),
  ADOBE_materials_clearcoat_tint: some({ clearcoatTintFactor: rgb, clearcoatTintTexture: texture }),
  ADOBE_materials_thin_transparency: some({
    transmissionFactor: number,
    transmissionTexture: texture,
    ior: number,
  }),
  EXT_materials_bump: some({ bumpFactor: number, bumpTexture: texture }),
  KHR_materials_anisotropy: some({
    anisotropyStrength: number,
    anisotropyRotation: number,
    anisotropyTexture: texture,
  }),
  KHR_materials_clearcoat: some({
    clearcoatFactor: number,
    clearcoatTexture: texture,
    clearcoatRoughnessFactor: number,
    clearcoatRoughnessTexture: texture,
    clearcoatNormalTexture: normalTexture,
  }),
  KHR_materials_diffuse_roughness: some({
    diffuseRoughnessFactor: number,
    diffuseRoughnessTexture: texture,
  }),
  KHR_materials_diffuse_transmission: some({
    diffuseTransmissionFactor: number,
    diffuseTransmissionTexture: texture,
    diffuseTransmissionColorFactor: rgb,
    diffuseTransmissionColorTexture: texture,
  }),
  KHR_materials_dispersion: some({ dispersion: number }),
  KHR_materials_emissive_strength: some({ emissiveStrength: number }),
  KHR_materials_ior: some({ ior: number }),
  KHR_materials_iridescence: some({
    iridescenceFactor: number,
    iridescenceTexture: texture,
    iridescenceIor: number,
    iridescenceThicknessMinimum: number,
    iridescenceThicknessMaximum: number,
    iridescenceThicknessTexture: texture,
  }),
  KHR_materials_pbrSpecularGlossiness: some({
    diffuseFactor: vector(4),
    diffuseTexture: texture,
    specularFactor: rgb,
    glossinessFactor: number,
    specularGlossinessTexture: texture,
  }),
  KHR_materials_sheen: some({
    sheenColorFactor: rgb,
    sheenColorTexture: texture,
    sheenRoughnessFactor: number,
    sheenRoughnessTexture: texture,
  }),
  KHR_materials_specular: some({
    specularFactor: number,
    specularTexture: texture,
    specularColorFactor: rgb,
    specularColorTexture: texture,
  }),
  KHR_materials_transmission: some({ transmissionFactor: number, transmissionTexture: texture }),
  KHR_materials_unlit: some({}),
  KHR_materials_volume: some({
    thicknessFactor: number,
    thicknessTexture: texture,
    attenuationDistance: number,
    attenuationColor: rgb,
  }),
};

export const Material = some({
  pbrMetallicRoughness: some({
    baseColorFactor: vector(4),
    baseColorTexture: texture,
    metallicFactor: number,
    roughnessFactor: number,
    metallicRoughnessTexture: texture,
  }),
  normalTexture,
  occlusionTexture: texture.extend({ strength: number.optional() }),
  emissiveTexture: texture,
  emissiveFactor: rgb,
  alphaMode: z.enum(["OPAQUE", "MASK", "BLEND"]),
  alphaCutoff: number,
  doubleSided: z.boolean(),
  extensions: some(MATERIAL_EXTENSIONS),
});
