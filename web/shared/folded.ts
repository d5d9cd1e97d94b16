/** Text without its case, width, accents or punctuation. */
export function folded(text: string): string {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "");
  return plain.replace(/[^\p{L}\p{N}\p{M}]+/gu, " ").trim();
}
