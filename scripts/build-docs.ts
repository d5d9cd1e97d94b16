/** Publishes docs/ with the pages: each as it is at /docs/NAME.md, and as HTML at /docs/NAME. */

import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { posix } from "node:path";
import Slugger from "github-slugger";
import { Marked } from "marked";

const PUBLIC = "dist/public";

export async function buildDocs(): Promise<void> {
  for (const folder of ["docs", "examples"]) {
    await rm(`${PUBLIC}/${folder}`, { recursive: true, force: true });
  }
  await cp("docs", `${PUBLIC}/docs`, { recursive: true });
  for (const name of (await readdir("docs")).filter((file) => file.endsWith(".md"))) {
    const { html, examples } = render(await readFile(`docs/${name}`, "utf8"));
    await writeFile(`${PUBLIC}/docs/${name.replace(/md$/, "html")}`, html);
    for (const file of examples) await cp(file, `${PUBLIC}/${file}`);
  }
}

/** A page's HTML, and the example files that it links to. */
function render(markdown: string): { html: string; examples: string[] } {
  const slugger = new Slugger();
  const examples: string[] = [];
  let title = "";
  const marked = new Marked().use({
    renderer: {
      heading({ depth, text, tokens }) {
        const content = this.parser.parseInline(tokens);
        title ||= content.replace(/<[^>]*>/g, "");
        return `<h${depth} id="${slugger.slug(text)}">${content}</h${depth}>\n`;
      },
      link(link) {
        if (URL.canParse(link.href)) return false;
        const target = posix.join("docs", link.href);
        if (/^examples\/[\w/.-]+\.(?!png)\w+$/.test(target)) examples.push(target);
        // The source and the tests aren't served, so a link to them becomes plain text.
        else if (!target.startsWith("docs/")) return this.parser.parseInline(link.tokens);
        else link.href = link.href.replace(/\.md(?=#|$)/, "");
        return false;
      },
    },
  });
  const body = marked.parse(markdown, { async: false });
  return { html: page(title, body), examples };
}

function page(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Barbarossa</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/docs.css">
<nav>
<a href="/">Play</a>
<a href="/docs/README">Manual</a>
<a href="/docs/rules">Rules</a>
<a href="/docs">API reference</a>
</nav>
<main>
${body}</main>
</html>
`;
}
