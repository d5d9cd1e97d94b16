/** Guesses which row and column is which. The host sees the guess, and can change all of it. */

import { isHeading, type Role, roleNamed } from "./headings";
import { type Row, type Sheet, tidy } from "./sheet";

export interface Layout {
  /** Whether every cell is a word of its own, as in "apple, bear, bar". */
  readonly isRunning: boolean;
  /** How many rows are titles or headings. */
  readonly skipped: number;
  /** Of each column. */
  readonly roles: Role[];
  /** Whether what follows a semicolon in a word's cell is an alias, as in "足; 脚", or unused. */
  readonly hasForms: boolean;
}

/** How far down a title may reach. */
export const TOP_ROWS = 8;
const MOST_COLUMNS = 30;
/** A comma between digits is part of a number. */
const BETWEEN_WORDS = /[，、;；。\t\n\u3000]|,(?!\d)|(?<!\d),|\.$/;
const SERIAL_NUMBER = /^[\d.)#]*$/;

export function wordsIn({ cells }: Row): string[] {
  return cells
    .flatMap((cell) => cell.split(BETWEEN_WORDS))
    .map(tidy)
    .filter(Boolean);
}

const widthOf = ({ cells }: Row): number => cells.filter(Boolean).length;

function columnsIn(rows: Row[]): number {
  const widest = rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    1,
  );
  return Math.min(widest, MOST_COLUMNS);
}

/** A title stands alone above a blank line, or ends in a colon. */
function countTitles(rows: Row[]): number {
  const isAboveGap = (index: number): boolean =>
    (rows[index + 1]?.place ?? 0) > (rows[index]?.place ?? Infinity) + 1;
  const isDoubleSpaced = [1, 2, 3].every(isAboveGap);
  const last = rows.slice(0, 3).findLastIndex((row, index) => {
    const isTable = rows.slice(index + 1, TOP_ROWS).some((below) => widthOf(below) > 1);
    if (isTable && rows.slice(0, index + 1).some((above) => widthOf(above) > 1)) return false;
    if (/[:：]$/.test(row.cells.join(""))) return true;
    return isAboveGap(index) && !isDoubleSpaced && wordsIn(row).length < 3;
  });
  return last + 1;
}

/** Only a table's first full row can be its headings: further down, "Wort;word" is vocabulary. */
function findHeadings(rows: Row[], titles: number): number | undefined {
  const top = rows.slice(0, TOP_ROWS);
  const first = Math.max(
    top.findIndex((row) => widthOf(row) > 1),
    titles,
  );
  return [first, titles, 0].find((index) => {
    const cells = rows[index]?.cells.filter(Boolean) ?? [];
    const known = cells.filter(isHeading).length;
    return known > 0 && known * 3 >= cells.length;
  });
}

/** A table's rows are short, or else many and all alike. */
function looksRunning(rows: Row[]): boolean {
  const sample = rows.slice(0, 100);
  const isEven = new Set(sample.map(({ cells }) => cells.length)).size === 1;
  if (isEven && sample.length >= 12) return false;
  return sample.length === 1 || sample.flatMap(wordsIn).length > sample.length * 3;
}

/** A column is aliases or a spelling only if its heading says so, since it may be a translation. */
function rolesOf(body: Row[], headings: string[]): Role[] {
  const named = Array.from({ length: columnsIn(body) }, (_, column) =>
    roleNamed(headings[column] ?? ""),
  );
  const hasText = (column: number): boolean =>
    body.some(({ cells }) => !SERIAL_NUMBER.test(cells[column] ?? ""));
  const firstText = named.findIndex((role, column) => !role && hasText(column));
  const word = named.includes("word") ? named.indexOf("word") : Math.max(firstText, 0);
  return named.map((role, column) => {
    if (column === word) return "word";
    const isSpelling = column === named.indexOf("spelling");
    return role && (role === "aliases" || isSpelling) ? role : "unused";
  });
}

export function guessLayout({ rows, isJson, hasKeys }: Sheet): Layout {
  const titles = isJson ? 0 : countTitles(rows);
  const headings = isJson ? (hasKeys ? 0 : undefined) : findHeadings(rows, titles);
  const skipped = headings === undefined ? titles : headings + 1;
  const body = rows.slice(skipped);
  const headingCells = rows[headings ?? -1]?.cells ?? [];
  return {
    isRunning: !isJson && headingCells.length < 2 && looksRunning(body),
    skipped,
    roles: rolesOf(body, headingCells),
    hasForms: headingCells.length > 1,
  };
}

/** Gives a column a role. The word and the spelling each come from one column only. */
export function withRole(layout: Layout, column: number, role: Role): Layout {
  const roles = layout.roles.map((other, index) => {
    if (index === column) return role;
    return other === role && role !== "aliases" ? "unused" : other;
  });
  return { ...layout, roles };
}

/** The same for a list before and after an edit further down, but not for another list. */
export function shapeOf({ rows }: Sheet): string {
  return JSON.stringify([rows.slice(0, 2).map(({ cells }) => cells), columnsIn(rows)]);
}
