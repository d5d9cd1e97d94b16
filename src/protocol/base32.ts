/** Codes that are made to be read aloud: Crockford's base32, which has no I, L, O or U. */

export const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** A code of up to 32 characters, from a hexadecimal secret. */
export function codeFrom(secret: string, length: number): string {
  const bytes = secret.match(/../g) ?? [];
  const symbols = bytes.map((byte) => ALPHABET[Number.parseInt(byte, 16) % ALPHABET.length]);
  return symbols.slice(0, length).join("");
}

/**
 * Reads a code as it was heard or pasted: in any case, and with O, I or L for 0 or 1. Only digits and
 * Latin letters count, since some dashes, such as the Japanese ー, are letters to Unicode.
 */
export function readCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\d\p{sc=Latin}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
}
