// Draws the pictures of the server's bots' sculptures (docs/bots.md), and those in docs/clay.md.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { SHAPES } from "../src/bots/shapes/index.js";
import { drawPicture } from "../src/client/bots/pictures/index.js";
import { clayPictures } from "./clay-pictures.js";

const folder = new URL("../web/public/shapes/", import.meta.url);
// Drawn before the old ones go, so that a shape with no figure changes nothing.
const pictures = SHAPES.map(({ id }) => ({ id, png: drawPicture(id, "plain") }));

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const { id, png } of pictures) writeFileSync(new URL(`${id}.png`, folder), png);
for (const { path, png } of clayPictures()) writeFileSync(path, png);

const bytes = pictures.reduce((sum, { png }) => sum + png.length, 0);
console.log(`Drew ${pictures.length} shapes in web/public/shapes: ${Math.round(bytes / 1000)} kB.`);
