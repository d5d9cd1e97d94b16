import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";

/** One hash of the names and contents of these files, and of all in these folders. */
export function hashFiles(paths: string[], isLeftOut: (path: string) => boolean): string {
  const hash = createHash("sha256");
  function add(path: string): void {
    const stats = isLeftOut(path) ? undefined : statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(path));
    if (stats?.isDirectory()) for (const name of readdirSync(path).sort()) add(`${path}/${name}`);
  }
  for (const path of paths) add(path);
  return hash.digest("hex");
}
