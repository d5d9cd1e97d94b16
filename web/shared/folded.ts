/** Text without its case, width, accents or punctuation. */
export function folded(text: string): string {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "");
  return plain.replace(/[^\p{L}\p{N}\p{M}]+/gu, " ").trim();
}

/** From a katakana to its hiragana, in Unicode. */
const KANA_GAP = 0x60;

/** Lower-case text with ss for ß and hiragana for katakana, since people type either. */
export function respelled(text: string): string {
  return text
    .replaceAll("ß", "ss")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KANA_GAP));
}
