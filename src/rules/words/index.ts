/** How words are compared and spelled out: the "Words" section of docs/rules.md. */

export { isSameWord, keyOf } from "./matching";
export { lettersOf } from "./spelling";
