/**
 * Measures how many of a file's questions, one to a line, bots understand. It also prints answers
 * for someone to judge: for each question, about a card drawn at random, and about one whose answer
 * is yes, since most random cards are an easy no.
 */

import { readFileSync } from "node:fs";
import { seededRandom, shuffled } from "../src/bots/random";
import { answerAt } from "../src/bots/understanding/reading";
import { understand } from "../src/bots/understanding/understand";
import { wholeDeck } from "../src/words/deck";

const [file] = process.argv.slice(2);
if (!file) throw new Error("Name a file of questions, one to a line.");
const questions = readFileSync(file, "utf8").trim().split(/\r?\n/);
const deck = await wholeDeck("en");
const random = seededRandom(1);

let understood = 0;
let partly = 0;
for (const text of questions) {
  const reading = understand(deck, text);
  const answers = deck.items.map(({ word }, card) => ({ word, answer: answerAt(reading, card) }));
  if (answers.every(({ answer }) => answer !== "dont_know")) understood++;
  else if (reading) partly++;
  const drawn = shuffled(answers, random);
  const samples = [drawn[0], drawn.slice(1).find(({ answer }) => answer === "yes")];
  const cells = samples.map((sample) => sample && `${sample.word}: ${sample.answer}`);
  console.log([text, ...(reading ? cells : [])].join("\t").trimEnd());
}
const percent = Math.round((100 * understood) / questions.length);
console.error(`${understood} of ${questions.length} (${percent}%) are answered for every card.`);
console.error(`${partly} more are answered for some cards.`);
