import { writeFile } from "node:fs/promises";
import { generatedFiles } from "./generated";

for (const [path, text] of Object.entries(await generatedFiles())) await writeFile(path, text);
