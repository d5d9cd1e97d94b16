import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Slugger from "github-slugger";
import { marked, type Token } from "marked";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const read = (path: string) =>
  readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n");

export function readPage(path: string) {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(read(path)), (token) => {
    if (token.type !== "space") tokens.push(token);
  });
  const slugger = new Slugger();
  return {
    path,
    blocks: (language: string): string[] =>
      tokens.flatMap((each) => (each.type === "code" && each.lang === language ? each.text : [])),
    links: tokens.flatMap((each): string[] =>
      each.type === "link" || each.type === "image" ? [each.href] : [],
    ),
    anchors: tokens.flatMap((each) => (each.type === "heading" ? slugger.slug(each.text) : [])),
    /** Each `<!-- from FILE -->`, with the code block that follows it. */
    quotes: tokens.flatMap((each, index) => {
      const file = each.type === "html" && /^<!-- from (\S+) -->/.exec(each.raw)?.[1];
      const next = tokens[index + 1];
      return file ? { file, code: next?.type === "code" ? String(next.text) : "" } : [];
    }),
  };
}

export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
].map(readPage);
