import { expect, test } from "vitest";
import { meansOver } from "./bot-practice";

const GAMES = 16;

test.each([
  ["in the deck", { isInDeck: true }, 4],
  ["in the deck, with slips", { isInDeck: true, slips: 0.1 }, 2],
  ["outside the deck", { isInDeck: false }, 0],
])(
  "a person whose words are %s is asked from the start, and the game doesn't peter out",
  (_words, person, leastSolved) => {
    const means = meansOver(GAMES, person);
    const shown = JSON.stringify(means);
    expect(means.firstAsked, shown).toBeLessThan(3);
    expect(means.firstThird, shown).toBeGreaterThan(0.4);
    expect(means.firstThird, shown).toBeLessThan(0.6);
    expect(means.solvesOfPerson, shown).toBeGreaterThanOrEqual(leastSolved);
    expect(means.emptyTurns, shown).toBeLessThan(8);
    expect(means.triesInEmptyTurns, shown).toBeLessThan(3);
  },
  60_000,
);
