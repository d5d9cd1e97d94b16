import { Document, NodeIO } from "@gltf-transform/core";
import * as extensions from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { MeshoptDecoder, MeshoptEncoder } from "meshoptimizer";
import sharp from "sharp";

export const SECRET = "giraffe";

await Promise.all([MeshoptEncoder.ready, MeshoptDecoder.ready]);
export const io = new NodeIO().registerExtensions(extensions.ALL_EXTENSIONS).registerDependencies({
  "draco3d.encoder": await draco.createEncoderModule(),
  "draco3d.decoder": await draco.createDecoderModule(),
  "meshopt.encoder": MeshoptEncoder,
  "meshopt.decoder": MeshoptDecoder,
});

export function picture(format) {
  return sharp({ create: { width: 8, height: 8, channels: 3, background: "#c84" } })
    .withExif({ IFD0: { ImageDescription: SECRET } })
    .toFormat(format)
    .toBuffer();
}

/** A skinned, morphing, animated, textured model with the secret wherever an exporter puts text. */
export async function sculpt(compression?) {
  const doc = new Document();
  const buffer = doc.createBuffer(SECRET);
  const data = (type, array) => doc.createAccessor(SECRET, buffer).setType(type).setArray(array);
  const floats = (type, ...values) => data(type, new Float32Array(values));
  const texture = async (format) =>
    doc
      .createTexture(SECRET)
      .setMimeType(`image/${format}`)
      .setImage(await picture(format));
  doc.createExtension(extensions.EXTTextureWebP).setRequired(true);
  const coat = doc.createExtension(extensions.KHRMaterialsClearcoat).createClearcoat();
  const material = doc
    .createMaterial(SECRET)
    .setBaseColorTexture(await texture("jpeg"))
    .setEmissiveTexture(await texture("webp"))
    .setExtension(coat.extensionName, coat.setClearcoatTexture(await texture("png")));
  const moved = doc.createExtension(extensions.KHRTextureTransform).createTransform();
  material.getBaseColorTextureInfo().setExtension(moved.extensionName, moved.setScale([2, 3]));
  const morph = floats("VEC3", 0, 0, 0, 0, 0, 2, 0, 0, 0).setSparse(true);
  const primitive = doc
    .createPrimitive()
    .setMaterial(material)
    .setIndices(data("SCALAR", new Uint16Array([0, 1, 2])))
    .setAttribute("POSITION", floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0))
    .setAttribute("TEXCOORD_0", floats("VEC2", 0, 0, 1, 0, 0, 1))
    .setAttribute("COLOR_0", data("VEC3", new Uint8Array(9).fill(99)).setNormalized(true))
    .setAttribute("JOINTS_0", data("VEC4", new Uint8Array(12)))
    .setAttribute("WEIGHTS_0", floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0))
    .setAttribute("_GIRAFFE", floats("SCALAR", 1, 2, 3))
    .addTarget(doc.createPrimitiveTarget(SECRET).setAttribute("POSITION", morph));
  const variants = doc.createExtension(extensions.KHRMaterialsVariants);
  const mapping = variants.createMapping().setMaterial(material);
  const mappings = variants.createMappingList().addMapping(mapping);
  mapping.addVariant(variants.createVariant(SECRET));
  primitive.setExtension(variants.extensionName, mappings);
  const light = doc.createExtension(extensions.KHRLightsPunctual).createLight(SECRET);
  const bone = doc.createNode(SECRET).setExtension(light.extensionName, light);
  const body = doc
    .createNode(`${SECRET}.001`)
    .setExtras({ word: SECRET })
    .setMesh(doc.createMesh(SECRET).addPrimitive(primitive))
    .setSkin(doc.createSkin(SECRET).addJoint(bone));
  const sampler = doc
    .createAnimationSampler()
    .setInput(floats("SCALAR", 0, 1))
    .setOutput(floats("VEC3", 0, 0, 0, 4, 5, 6));
  const channel = doc.createAnimationChannel().setTargetNode(bone).setTargetPath("translation");
  doc.createAnimation(SECRET).addSampler(sampler).addChannel(channel.setSampler(sampler));
  doc.createScene(SECRET).addChild(body).addChild(bone);
  const xmp = doc.createExtension(extensions.KHRXMP).createPacket();
  xmp.setContext({ dc: "http://purl.org/dc/elements/1.1/" }).setProperty("dc:title", SECRET);
  doc.getRoot().setExtension(xmp.extensionName, xmp).getAsset().copyright = SECRET;
  if (compression) doc.createExtension(compression).setRequired(true);
  return Buffer.from(await io.writeBinary(doc));
}

export function unpack(glb) {
  const end = 20 + glb.readUInt32LE(12);
  return { json: JSON.parse(glb.subarray(20, end)), binary: Buffer.from(glb.subarray(end + 8)) };
}

export function pack(text, binary, extra?) {
  const word = (value) => Buffer.from(new Uint32Array([value]).buffer);
  const chunk = (type, bytes, fill) => {
    const padding = Buffer.alloc(-bytes.length & 3, fill);
    return [word(bytes.length + padding.length), Buffer.from(type), bytes, padding];
  };
  const body = Buffer.concat([
    ...chunk("JSON", Buffer.from(text), 32),
    ...chunk("BIN\0", binary, 0),
    ...(extra ? chunk("NOTE", Buffer.from(extra), 0) : []),
  ]);
  return Buffer.concat([Buffer.from("glTF"), word(2), word(12 + body.length), body]);
}
