import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { marked } from "marked";

/** In an installed package, every link of the README and of the docs lives. */
export function checkShippedDocs(installed: string): void {
  const isDead = (path: string): boolean => !existsSync(join(installed, path));
  const fromReadme = linkedFiles(installed, "README.md");
  assert(fromReadme.includes("docs/rules.md"));
  assert.deepEqual(fromReadme.filter(isDead), [], "The README has dead links");

  const fromDocs = readdirSync(join(installed, "docs"))
    .filter((name) => name.endsWith(".md"))
    .flatMap((name) => linkedFiles(installed, `docs/${name}`));
  assert.deepEqual(fromDocs.filter(isDead), [], "The docs have dead links");

  const examples = readdirSync(join(installed, "examples"), { recursive: true, encoding: "utf8" });
  const leftovers = examples.filter((path) => /generated|__pycache__|node_modules/.test(path));
  assert.deepEqual(leftovers, []);
}

function linkedFiles(installed: string, page: string): string[] {
  const files: string[] = [];
  marked.walkTokens(marked.lexer(readFileSync(join(installed, page), "utf8")), (token) => {
    if ((token.type !== "link" && token.type !== "image") || URL.canParse(token.href)) return;
    const [file] = decodeURI(token.href).split("#");
    if (file) files.push(posix.join(posix.dirname(page), file));
  });
  return files;
}
