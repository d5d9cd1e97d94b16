import { derive } from "../../src/protocol/digest";
import { seededDice } from "../../src/rules/dice";

/** The only deck that a host sets in these tests, which have no storage to keep another in. */
export const DECK = Array.from({ length: 14 }, (_, n) => ({
  word: `dealt ${n}`,
  aliases: [],
  spelling: null,
}));

/** A decision's context, in which even the secrets follow from the time. */
export function contextAt(now, dice = seededDice, salt = "") {
  let drawn = 0;
  const drawSecret = () => derive("test", salt, `${now} ${drawn++}`);
  return { now, dice, drawSecret, readDeck: () => DECK };
}
