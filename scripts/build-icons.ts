/** Draws the icons of the installed page from icon.svg, since iOS takes only an opaque PNG. */

import sharp from "sharp";
import manifest from "../web/public/manifest.json";

/** On each side, so that a launcher's round mask leaves the crown whole. */
const MARGIN = 0.18;

export async function buildIcons(): Promise<void> {
  const background = manifest.background_color;
  for (const { src, sizes } of manifest.icons) {
    const size = Number.parseInt(sizes, 10);
    const margin = Math.round(size * MARGIN);
    await sharp("web/public/icon.svg")
      .resize(size - 2 * margin)
      .flatten({ background })
      .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
      .toFile(`dist/public${src}`);
  }
}
