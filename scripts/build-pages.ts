/** Builds dist/public, the static files that are served ahead of the Worker. */

import { cp } from "node:fs/promises";

const SWAGGER_UI = ["swagger-ui-bundle.js", "swagger-ui.css", "LICENSE", "NOTICE"];

await cp("web/public", "dist/public", { recursive: true });
for (const file of SWAGGER_UI) {
  await cp(`node_modules/swagger-ui-dist/${file}`, `dist/public/swagger-ui/${file}`);
}
