/** Cuts a list's text into rows and cells, without yet asking what they mean. */

import Papa from "papaparse";
import { UnreadableList } from "./file";

export interface Row {
  /** Its line in the text, or its number in a JSON array. Both count from 1. */
  readonly place: number;
  readonly cells: string[];
}

export interface Sheet {
  /** None is blank or a comment. */
  readonly rows: Row[];
  readonly isJson: boolean;
  /** Whether the first row is made of a JSON list's keys, and so is surely no word. */
  readonly hasKeys: boolean;
}

/** Of two that divide as many lines, the earlier wins, since the later may stand inside a cell. */
const DELIMITERS = [
  "\t",
  ";",
  "|",
  " = ",
  " – ",
  " — ",
  " - ",
  ",",
  "，",
  "；",
  "、",
  "=",
  ": ",
  "：",
  "\u3000",
  " / ",
];
const SAMPLE_ROWS = 200;
/** Also Markdown's fences and Excel's `sep=;`. A lone # heads a column of numbers. */
const COMMENT = /^[ "]*(#(?![\t;,"])|\/\/|```|sep=).*$/gm;
const JSON_START = /^\s*(\{|\[\s*["[\]{])/;

export function sheetOf(typed: string): Sheet {
  const text = typed
    .replace(/^\ufeff/, "")
    .replace(/\r\n?|[\v\u2028\u2029]/g, "\n")
    .replace(COMMENT, "");
  if (text.includes("\0")) throw new UnreadableList("encoding");
  if (JSON_START.test(text)) return fromJson(text);
  return { rows: filled(fromLines(text)), isJson: false, hasKeys: false };
}

export function tidy(cell: string): string {
  return cell
    .replace(/[\u00ad\u200b\ufeff]/g, "")
    .trim()
    .replace(/^["“„]([^"“”„]*)["”“]$/, "$1")
    .replace(/[ \u00a0]+/g, " ")
    .normalize("NFC");
}

function filled(rows: Row[]): Row[] {
  return rows
    .map(({ place, cells }) => ({ place, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** The library's own guess wants every row as wide as the last, which a typed list is not. */
function delimiterOf(text: string): string {
  const sample = text
    .split("\n")
    .filter((line) => DELIMITERS.some((delimiter) => line.includes(delimiter)))
    .slice(0, SAMPLE_ROWS)
    .join("\n");
  const counts = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: "\n" });
    return data.filter((cells) => cells.length > 1).length;
  });
  const most = Math.max(...counts);
  // A title may lack the delimiter, and yet have a comma.
  return DELIMITERS[counts.findIndex((count) => count >= most * 0.8)] ?? "\t";
}

function fromLines(text: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: delimiterOf(text),
    newline: "\n",
  });
  let next = 1;
  const rows = data.map((cells) => {
    const place = next;
    next += cells.join("").split("\n").length;
    return { place, cells };
  });
  // An open quotation mark swallows the lines after it, so nothing past it can be trusted.
  if (errors[0]) throw new UnreadableList("quote", rows[errors[0].row ?? 0]?.place);
  return rows;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(cellOf).join("; ");
  return isRecord(value) ? "" : String(value ?? "");
}

/** An array, an object that holds one such as `setDeck`'s body, or words with their translations. */
function itemsIn(text: string): unknown[] {
  try {
    const json = JSON.parse(text);
    if (Array.isArray(json)) return json;
    const arrays = Object.values(json).filter(Array.isArray);
    return arrays.length === 1 ? arrays.flat() : Object.entries(json);
  } catch {
    throw new UnreadableList("json");
  }
}

function fromJson(text: string): Sheet {
  const items = itemsIn(text);
  const keys = [...new Set(items.filter(isRecord).flatMap(Object.keys))];
  const rows = items.map((item, index) => {
    const values = isRecord(item) ? keys.map((key) => item[key]) : [item].flat();
    return { place: index + 1, cells: values.map(cellOf) };
  });
  return {
    rows: filled([{ place: 0, cells: keys }, ...rows]),
    isJson: true,
    hasKeys: keys.length > 0,
  };
}
