/** The headings that people give their columns. A list's language need not be the page's. */

export type Role = "word" | "aliases" | "spelling" | "unused";

const NAMES: Record<Role, string> = {
  word: `word words term terms vocabulary vocab expression front wort wörter begriff vokabel vokabeln
    palabra palabras término vocabulario mot mots 単語 語彙 言葉 表現 漢字 單字 單詞 詞語 詞彙 生詞 单词 词语 生词`,
  aliases: `alias aliases synonym synonyms synonyme sinónimo sinónimos 別名 同義語 同義詞 同义词`,
  spelling: `spelling reading kana furigana hiragana pinyin zhuyin bopomofo lesung schreibweise lectura
    読み 読み方 よみ よみがな ふりがな かな 注音 拼音 讀音`,
  unused: `translation meaning definition back notes example tags id nr übersetzung bedeutung
    traducción significado 意味 訳 翻譯 意思 翻译`,
};

const LANGUAGES = ["en", "de", "es", "fr", "it", "pt", "nl", "ru", "la", "ja", "ko", "zh", "zh-TW"];

const plain = (heading: string): string => heading.toLowerCase().replace(/[.:：]$/, "");

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(/\s+/).map((name) => [name, role as Role]),
  ),
);

const LANGUAGE_NAMES = new Set(
  LANGUAGES.flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: "language" });
    return LANGUAGES.map((language) => plain(names.of(language) ?? language));
  }),
);

export function roleNamed(heading: string): Role | undefined {
  return ROLES.get(plain(heading));
}

/** A language's name marks a heading, but doesn't say whether its column is the translation. */
export function isHeading(cell: string): boolean {
  return ROLES.has(plain(cell)) || LANGUAGE_NAMES.has(plain(cell));
}
