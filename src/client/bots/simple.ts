import { type Game, type GameClient, isProblem, type LegalAction } from "../index.js";

const SHAPES: Record<string, string> = {
  apple: "A ball with a stalk",
  banana: "A bent sausage",
  candle: "A stick with a drop on top",
  egg: "A ball, narrower at one end",
  fish: "A flat oval with a triangle",
  giraffe: "Four legs and a long neck",
  hat: "A dome on a disc",
  key: "A ring on a notched stick",
};
const WORDS = Object.keys(SHAPES);

/** Plays a seat until the game ends, knowing only what that seat is shown. */
export async function playBot(
  seat: GameClient,
  { random }: { random: () => number },
): Promise<void> {
  const pick = <Item>(items: Item[] = []): Item =>
    items[Math.floor(random() * items.length)] as Item;

  let version = 0;

  async function act(
    game: Game,
    can: (id: string) => LegalAction | undefined,
  ): Promise<{ game: Game } | undefined> {
    const { waiting } = game;
    const waitingId = waiting?.id;
    if (can("addSculpture")) {
      const word = pick(WORDS);
      return seat.addSculpture({ word, description: SHAPES[word] });
    }
    if (can("finishSculpting")) return seat.finishSculpting();
    if (can("rollDie")) return seat.rollDie({ waitingId });
    if (waiting?.kind === "answer" && can("answerQuestion")) {
      const { id: questionId, sculptureId, text } = waiting.question;
      const word = game.sculptures.find(({ id }) => id === sculptureId)?.word;
      const answer = text === questionAbout(word ?? "") ? "yes" : "no";
      return seat.answerQuestion({ questionId, answer, waitingId });
    }
    if (waiting?.kind === "verdict" && can("judgeGuess")) {
      return seat.judgeGuess({ guessId: waiting.guess.id, outcome: "wrong", waitingId });
    }
    if (
      waiting?.kind === "lightning_window" &&
      waiting.playerIds.includes(game.you?.playerId ?? "")
    ) {
      return seat.throwLightning();
    }
    const targets = can("askQuestion") ?? can("askLetter");
    if (!targets) return undefined;
    const sculptureId = pick(targets.sculptureIds);
    const words = await candidates(seat, sculptureId);
    const word = pick(words);
    if (words.length < 5 && can("makeGuess"))
      return seat.makeGuess({ sculptureId, word, waitingId });
    if (can("askLetter")) return seat.askLetter({ sculptureId, position: 1, waitingId });
    return seat.askQuestion({ sculptureId, text: questionAbout(word), waitingId });
  }

  for await (const { game } of seat.follow()) {
    if (game.phase === "finished") return;
    const actions = game.you?.legalActions;
    if (game.version < version) continue;
    try {
      const done = await act(game, (id) => actions?.find(({ operationId }) => operationId === id));
      version = done?.game.version ?? version;
    } catch (error) {
      // Another player got in first.
      if (!isProblem(error) || error.status !== 409) throw error;
    }
  }
}

const questionAbout = (word: string): string =>
  ["apple", "banana", "egg", "fish"].includes(word) ? "Can you eat it?" : "Is it inedible?";

async function candidates(seat: GameClient, sculptureId: string): Promise<string[]> {
  const questions = await seat.listQuestions({ sculptureId });
  const letters = await seat.listLetters({ sculptureId });
  const guesses = await seat.listGuesses({ sculptureId });
  return WORDS.filter(
    (word) =>
      questions.items.every(
        ({ text, answer }) => (answer === "yes") === (text === questionAbout(word)),
      ) &&
      letters.items.every(({ value }) => value === null || value === word[0]) &&
      guesses.items.every((guess) => guess.word !== word),
  );
}
