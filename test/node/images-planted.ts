import CRC32 from "crc-32";
import sharp from "sharp";

export const SECRET = "lighthouse";

const text = (value) => Buffer.from(value, "latin1");
const join = (...pieces) => Buffer.concat(pieces.map((p) => (typeof p === "string" ? text(p) : p)));

function number(method, value) {
  const bytes = Buffer.alloc(4);
  bytes[method](value);
  return bytes;
}

export const segment = (marker, body) =>
  join(Buffer.of(0xff, marker), number("writeUInt32BE", body.length + 2).subarray(2), body);

export function pngChunk(type, body) {
  const checksum = number("writeInt32BE", CRC32.buf(join(type, body)));
  return join(number("writeUInt32BE", body.length), type, body, checksum);
}

export const insert = (file, at, ...pieces) =>
  join(file.subarray(0, at), ...pieces, file.subarray(at));

/** A colourful picture with no symmetry, so that any turn or flip shows. */
export function picture(channels = 3, width = 24, height = 16) {
  const pixels = Buffer.alloc(width * height * channels).map((_, i) => (i * i * 31) % 251);
  return sharp(pixels, { raw: { width, height, channels } });
}

/** Has the encoder write the secret into EXIF and XMP, as a phone or an editor would. */
export const tagged = (image, orientation = 6) =>
  image
    .withMetadata({ orientation })
    .withExif({ IFD0: { ImageDescription: SECRET }, IFD3: { GPSMapDatum: SECRET } })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${SECRET}</x:xmpmeta>`);

/** Puts the secret in the places that the encoder doesn't write. */
export const plant = {
  jpeg(file) {
    const comment = segment(0xfe, SECRET);
    const beforeEnd = insert(file, file.length - 2, comment);
    const beforeLastScan = insert(beforeEnd, file.lastIndexOf(text("\xff\xda")), comment);
    const jfif = segment(0xe0, `JFIF\0\x01\x01\0\0\x01\0\x01\x04\x01${SECRET}..`);
    return insert(
      beforeLastScan,
      2,
      jfif,
      segment(0xe0, `JFXX\0\x10\xff\xd8${SECRET}\xff\xd9`),
      segment(0xe2, `MPF\0${SECRET}`),
      segment(0xed, `Photoshop 3.0\x008BIM\x04\x04\0\0\0\0\0\x0f\x1c\x02\x78\0\x0a${SECRET}\0`),
      segment(0xeb, SECRET),
    );
  },
  png(file) {
    let planted = insert(file, file.length - 12, pngChunk("tEXt", `Title\0${SECRET}`));
    const at = planted.indexOf("iCCP") - 4;
    if (at > 0) {
      const end = at + 12 + planted.readUInt32BE(at);
      const profile = planted.subarray(planted.indexOf(0, at + 8), end - 4);
      const named = pngChunk("iCCP", join(SECRET, profile));
      planted = join(planted.subarray(0, at), named, planted.subarray(end));
    }
    return insert(planted, 33, pngChunk("prVt", SECRET), pngChunk("iTXt", `A\0\0\0\0\0${SECRET}`));
  },
  webp(file) {
    const planted = join(file, "NOTE", number("writeUInt32LE", 11), `${SECRET}!\0`);
    planted.writeUInt32LE(planted.length - 8, 4);
    return planted;
  },
};
