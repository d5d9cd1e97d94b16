import { EXTMeshoptCompression } from "@gltf-transform/extensions";
import { expect, test } from "vitest";
import { cleanModel } from "../../src/media/model";
import { pack, picture, SECRET, sculpt, unpack } from "./models-studio";
import { cleanJson, triangle } from "./models-triangle";

const png = await picture("png");
const pointersOf = ({ animations = [] }) =>
  animations.map(({ channels }) => channels[0].target.extensions.KHR_animation_pointer.pointer);
const VISIBLE = "extensions/KHR_node_visibility/visible";

/** Node 1 is hidden, and has a mesh, a light and a child that says that it is visible. */
function hide({ json, add, mesh, show, extend }) {
  extend(json, "KHR_lights_punctual", { lights: [{ type: "point", name: SECRET }] });
  const hidden = extend({ mesh: mesh(2), children: [2] }, "KHR_lights_punctual", { light: 0 });
  show(extend(hidden, "KHR_node_visibility", { visible: false }));
  add("nodes", extend({ mesh: mesh(3) }, "KHR_node_visibility", { visible: true }));
}

test("a hidden node stays hidden, even in a viewer that ignores the extension", async () => {
  const json = await cleanJson(triangle(hide));
  expect(json.nodes).toEqual([
    { mesh: 0 },
    { children: [2], extensions: { KHR_node_visibility: { visible: false } } },
    { extensions: { KHR_node_visibility: { visible: true } } },
  ]);
  expect(json.meshes).toHaveLength(1);
  expect(json.extensionsUsed).toEqual(["KHR_node_visibility"]);
});

test("a hidden node that an animation shows keeps what it has", async () => {
  const upload = triangle((model) => {
    hide(model);
    const keys = { bufferView: model.view(Buffer.of(0, 1)), componentType: 5121, count: 2 };
    const output = model.add("accessors", { ...keys, type: "SCALAR" });
    model.animate(model.pointAt(`/nodes/1/${VISIBLE}`), output);
  });
  const json = await cleanJson(upload);
  expect(json.nodes).toEqual(unpack(upload).json.nodes);
  expect(pointersOf(json)).toEqual([`/nodes/1/${VISIBLE}`]);
});

/** The part at index 1 of each list is used, and the part before it is not. */
const animated = (pointer, type) =>
  triangle(({ json, node, primitive, add, floats, texture, extend, animate, pointAt }) => {
    for (const kind of ["materials", "cameras"]) add(kind, {});
    const emissiveTexture = extend({ index: texture(png) }, "KHR_texture_transform", {});
    const material = { name: SECRET, pbrMetallicRoughness: {}, emissiveTexture };
    primitive.material = add("materials", extend(material, "KHR_materials_ior", {}));
    primitive.attributes.TEXCOORD_0 = floats("VEC2", [0, 0, 1, 0, 0, 1]);
    node.camera = add("cameras", { type: "perspective", perspective: { yfov: 1, znear: 1 } });
    extend(json, "KHR_lights_punctual", { lights: [{}, { type: "point" }] });
    extend(node, "KHR_lights_punctual", { light: 1 });
    animate(pointAt(pointer), floats(type, Array(2 * (Number(type[3]) || 1)).fill(1)));
  });

test.each([
  ["/materials/1/pbrMetallicRoughness/baseColorFactor", "VEC4"],
  ["/materials/1/extensions/KHR_materials_ior/ior", "SCALAR"],
  ["/materials/1/emissiveTexture/extensions/KHR_texture_transform/offset", "VEC2"],
  ["/cameras/1/perspective/yfov", "SCALAR"],
  ["/extensions/KHR_lights_punctual/lights/1/color", "VEC3"],
  ["/nodes/0/translation", "VEC3"],
])("an animation of %s follows its part", async (pointer, type) => {
  const json = await cleanJson(animated(pointer, type));
  expect(pointersOf(json)).toEqual([pointer.replace("/1/", "/0/")]);
  expect(json.extensionsUsed).toContain("KHR_animation_pointer");
});

test.each([
  `/materials/1/extras/${SECRET}`,
  `/materials/1/${SECRET}`,
  `/materials/1/alphaCutoff/${SECRET}`,
  "/materials/1/constructor",
  `/${SECRET}/1/alphaCutoff`,
])("an animation of %s is dropped", async (pointer) => {
  expect(pointersOf(await cleanJson(animated(pointer, "SCALAR")))).toEqual([]);
});

test("variants keep their materials, and get numbers for names", async () => {
  const upload = triangle(({ json, primitive, add, extend }) => {
    add("materials", {});
    const material = add("materials", { emissiveFactor: [1, 0, 0] });
    const mappings = [{ material, variants: [1], name: SECRET }];
    extend(primitive, "KHR_materials_variants", { mappings });
    extend(json, "KHR_materials_variants", { variants: [{ name: "plain" }, { name: SECRET }] });
  });
  const { extensions, materials, meshes } = await cleanJson(upload);
  expect(extensions.KHR_materials_variants.variants).toEqual([{ name: "1" }, { name: "2" }]);
  expect(materials).toEqual([{ emissiveFactor: [1, 0, 0] }]);
  const { mappings } = meshes[0].primitives[0].extensions.KHR_materials_variants;
  expect(mappings).toEqual([{ material: 0, variants: [1] }]);
});

test("a variant whose material is missing shows the default look", async () => {
  const upload = triangle(({ json, primitive, add, extend }) => {
    const material = add("materials", {});
    const mappings = [
      { material, variants: [0] },
      { material: material + 1, variants: [1] },
    ];
    extend(primitive, "KHR_materials_variants", { mappings });
    extend(json, "KHR_materials_variants", { variants: [{ name: "red" }, { name: "blue" }] });
  });
  const { meshes } = await cleanJson(upload);
  const { mappings } = meshes[0].primitives[0].extensions.KHR_materials_variants;
  expect(mappings).toEqual([{ material: 0, variants: [0] }]);
});

test("instances keep their places and colours", async () => {
  const upload = triangle(({ node, extend }) => {
    const attributes = { TRANSLATION: 0, _COLOR_0: 0, [`_${SECRET}`]: 0 };
    extend(node, "EXT_mesh_gpu_instancing", { attributes });
  });
  const { attributes } = (await cleanJson(upload)).nodes[0].extensions.EXT_mesh_gpu_instancing;
  expect(attributes).toEqual({ TRANSLATION: 0, _COLOR_0: 0, _CUSTOM_0: 0 });
});

/** Puts an extension on one of the parts of a textured triangle. */
const extended = (place, name, value, required = false) =>
  triangle(({ json, node, primitive, add, floats, texture, extend }) => {
    const info = { index: texture(png) };
    const material = { emissiveTexture: info };
    primitive.material = add("materials", material);
    primitive.attributes.TEXCOORD_0 = floats("VEC2", [0, 0, 1, 0, 0, 1]);
    const [scene] = json.scenes;
    const places = {
      root: json,
      scene,
      node,
      primitive,
      material,
      info,
      texture: json.textures[0],
    };
    if (name) extend(places[place] ?? {}, name, value);
    if (required) json.extensionsRequired = [name];
  });
const unextended = await cleanJson(extended());

test.each([
  ["material", "KHR_materials_diffuse_roughness", { diffuseRoughnessFactor: 0.5 }],
  ["material", "ADOBE_materials_thin_transparency", { transmissionFactor: 0.5, ior: 1.2 }],
  ["material", "ADOBE_materials_clearcoat_specular", { clearcoatIor: 2 }],
  ["material", "ADOBE_materials_clearcoat_tint", { clearcoatTintTexture: { index: 0 } }],
])("on a %s, %s is kept", async (place, name, value) => {
  const json = await cleanJson(extended(place, name, { ...value, name: SECRET }, true));
  expect(json.materials[0].extensions).toEqual({ [name]: value });
  expect(json.extensionsRequired).toEqual([name]);
});

test.each([
  ["node", "KHR_xmp_json_ld", { packet: 0 }, true],
  ["node", "KHR_audio_emitter", { emitter: 0 }, true],
  ["node", "KHR_physics_rigid_bodies", { motion: { mass: 1 } }, true],
  ["node", "KHR_node_selectability", { selectable: false }, false],
  ["node", "MSFT_lod", { ids: [1] }, false],
  ["primitive", "EXT_mesh_features", { featureIds: [{ featureCount: 1 }] }, false],
  ["texture", "KHR_texture_basisu", { source: 1 }, false],
  ["texture", "EXT_texture_avif", { source: 1 }, false],
  ["material", "ACME_note", { text: SECRET }, false],
  ["root", "ACME_project", { title: SECRET, revision: 3 }, false],
  ["nothing", "ACME_materials_toon", {}, false],
])("on a %s, %s changes nothing that is seen, and is dropped", async (...settings) => {
  expect(await cleanJson(extended(...settings))).toEqual(unextended);
});

test.each([
  ["material", "KHR_materials_fuzz", { fuzzFactor: 1 }, false],
  ["material", "ACME_materials_glow", {}, false],
  ["info", "ACME_scroll", { speed: [0, 1] }, false],
  ["node", "ACME_outline", { on: true }, false],
  ["node", "EXT_lights_ies", { light: 0 }, false],
  ["scene", "EXT_lights_image_based", { light: 0 }, false],
  ["primitive", "KHR_gaussian_splatting", { kernel: "ellipse" }, false],
  ["primitive", "CESIUM_primitive_outline", { indices: 0 }, false],
  ["root", "KHR_interactivity", { graphs: [] }, false],
  ["root", "VRM", {}, false],
  ["root", "ACME_project", {}, true],
  ["texture", "KHR_texture_basisu", { source: 1 }, true],
  ["nothing", "KHR_accessor_float16", {}, true],
])("on a %s, %s may change the look, and is refused by name", (place, name, ...settings) => {
  const refusal = { refused: "unsupported_file", detail: expect.stringContaining(name) };
  expect(cleanModel(extended(place, name, ...settings))).toEqual(refusal);
});

test("a texture that has only a format that can't be cleaned is refused by name", () => {
  const upload = triangle(({ primitive, add, extend }) => {
    const index = add("textures", extend({}, "EXT_texture_avif", { source: 0 }));
    primitive.material = add("materials", { emissiveTexture: { index } });
  });
  expect(cleanModel(upload).detail).toContain("EXT_texture_avif");
});

test("KHR_meshopt_compression is kept as EXT_meshopt_compression is", async () => {
  const upload = await sculpt(EXTMeshoptCompression);
  const renamed = (json) => JSON.stringify(json).replaceAll("EXT_meshopt", "KHR_meshopt");
  const { json, binary } = unpack(upload);
  const expected = JSON.parse(renamed(await cleanJson(upload)));
  expect(await cleanJson(pack(renamed(json), binary))).toEqual(expected);
});

test("geometry that comes both compressed and plain keeps the copy that any viewer draws", async () => {
  const upload = triangle(({ json, view, extend }) => {
    const packed = { ...json.bufferViews[view(Buffer.from(SECRET))], byteStride: 12, count: 3 };
    extend(json.bufferViews[0], "EXT_meshopt_compression", { ...packed, mode: "ATTRIBUTES" });
  });
  expect(await cleanJson(upload)).toEqual(await cleanJson(triangle()));
});
