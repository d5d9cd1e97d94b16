// The package's own function first builds a pattern of 6,000 choices, which would slow every start.
import table from "unhomoglyph/data.json";

const LOOKS_LIKE: Partial<Record<string, string>> = table;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const SPACES = /[\p{White_Space}\u2800]+/gu;

/**
 * Whether two names could be taken for each other: they differ only in case, spacing, invisible
 * characters or look-alike letters, such as the Cyrillic а for the Latin a (Unicode TS 39).
 */
export function lookTheSame(one: string, other: string): boolean {
  const [a, b] = [plain(one), plain(other)];
  // Only upper case makes ß and ss one.
  if (a.toUpperCase() === b.toUpperCase()) return true;
  // Case is tried apart from shape, or "Ian" would be "lan", and so "Lan".
  return skeleton(a) === skeleton(b) || skeleton(a.toLowerCase()) === skeleton(b.toLowerCase());
}

function plain(name: string): string {
  return name.normalize("NFKC").replace(INVISIBLE, "").replace(SPACES, " ").trim();
}

function skeleton(name: string): string {
  return Array.from(name.normalize("NFD"), (sign) => LOOKS_LIKE[sign] ?? sign)
    .join("")
    .normalize("NFD");
}
