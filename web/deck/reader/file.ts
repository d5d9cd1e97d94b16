/** Why a whole list can't be read. `line` is where a quotation mark was left open. */
export class UnreadableList extends Error {
  readonly reason: "document" | "encoding" | "size" | "json" | "quote";
  readonly line: number;

  constructor(reason: UnreadableList["reason"], line = 0) {
    super(reason);
    this.reason = reason;
    this.line = line;
  }
}

const DOCUMENT = /\.(xls[xmb]?|f?ods|numbers|docx?|odt|pages|rtf|pdf)$/i;
/** More than a deck may hold, since a file's other columns are not sent. */
const MOST_BYTES = 5_000_000;

export async function textOf(file: File): Promise<string> {
  if (DOCUMENT.test(file.name)) throw new UnreadableList("document");
  if (file.size > MOST_BYTES) throw new UnreadableList("size");
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UnreadableList("encoding");
  }
}
