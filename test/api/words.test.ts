import { expect, test } from "vitest";
import { isSameWord } from "../../src/rules/words";
import { DIFFERENT, SAME } from "../rules/word-pairs";
import { landOnQuestion, lobby, ok } from "./api";

test("workerd's Unicode data gives every pair the verdict that Node's does", () => {
  const matches = ([one, other]) => isSameWord(one, other);
  const [same, different] = [SAME, DIFFERENT].map((pairs) => Object.values(pairs).flat());
  expect(same.filter((pair) => !matches(pair))).toEqual([]);
  expect(different.filter(matches)).toEqual([]);
});

test.each([
  ["right", "khóa Bär ёж کیک ٣", "khoá Baer еж كيك 3 🔑"],
  ["pending", "hỏa", "hoà"],
])("a guess is %s when %s is guessed as %s", async (outcome, word, guessed) => {
  const { seats } = await lobby();
  const { game } = await ok("startGame", seats[0]);
  for (const seat of seats) {
    for (let made = 0; made < game.board.sculpturesEach; made++) {
      await ok("addSculpture", { ...seat, body: { word, description: "A lump of clay" } });
    }
    await ok("finishSculpting", seat);
  }
  await landOnQuestion(seats[0]);
  const body = { sculptureId: "s4", word: guessed };
  const { guess } = await ok("makeGuess", { ...seats[0], body });
  expect(guess).toMatchObject({ outcome, word: guessed });
});

test("twenty words without their traits take a few kilobytes", async () => {
  const list = await ok("listWords", { query: { count: 20, traits: false } });
  expect([list.items.length, JSON.stringify(list).length < 3500]).toEqual([20, true]);
});
