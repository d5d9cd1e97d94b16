/** The first thing that is wrong with a record. */
export class RecordError extends Error {
  override readonly name = "RecordError";
  /** The number of the event at fault, or null if the fault lies outside the events. */
  readonly seq: number | null;

  constructor(message: string, seq: number | null = null) {
    super(seq === null ? message : `Event ${seq}: ${message}`);
    this.seq = seq;
  }
}

export function fail(what: string, expected: string, found: string): never {
  throw new RecordError(`${what}: expected ${expected}, found ${found}.`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function shown(value: unknown): string {
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isObject(value)) return "an object";
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return text.length > 80 ? `${text.slice(0, 80)}...` : text;
}

/** Only the fields of `expected` are compared, so a later server may add its own. */
export function compare(what: string, expected: unknown, found: unknown): void {
  if (Array.isArray(expected) && Array.isArray(found)) {
    for (let index = 0; index < Math.max(expected.length, found.length); index++) {
      compare(`${what}[${index}]`, expected[index], found[index]);
    }
  } else if (isObject(expected) && isObject(found)) {
    for (const [key, value] of Object.entries(expected)) {
      compare(`${what}.${key}`, value, found[key]);
    }
  } else if (expected !== found) {
    fail(what, shown(expected), shown(found));
  }
}
