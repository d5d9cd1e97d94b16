/** What wrangler.toml runs before it serves or deploys. */

import { mkdirSync, openSync } from "node:fs";
import { waitForLockSync } from "fs-native-extensions";

// `npm start` begins a build at each change without ending the last, and one save can count as two.
// They would delete each other's files, so each holds a lock until it exits.
mkdirSync(".wrangler", { recursive: true });
waitForLockSync(openSync(".wrangler/build.lock", "w"));

await Promise.all([import("./build-modules"), import("./build-pages")]);
