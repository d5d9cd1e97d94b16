import "./languages";
import { clueIn } from "../../src/rules/view/clues";
import { viewList, viewQuery } from "../../src/rules/view/queries";
import { viewRecordSummary } from "../../src/rules/view/record";

const LISTS = { listQuestions: "questions", listLetters: "letters", listGuesses: "guesses" };

/** What a room reads from its log, from facts in memory and without pages. */
export function historyOf(facts) {
  return {
    factsAfter: (after, limit = facts.length) => facts.slice(after, after + limit),
    clues({ kind }) {
      const found = facts.map(clueIn).filter((each) => each?.kind === kind);
      return {
        items: [...new Map(found.map(({ clue }) => [clue.id, clue])).values()],
        hasMore: false,
      };
    },
  };
}

/** The answer to any read. `reader` also holds the moment. */
export function answerOf(state, facts, query, reader) {
  const history = historyOf(facts);
  const itemsOf = (kind) => viewList(state, history, { kind, after: 0 }, reader).items;
  if (query.type in LISTS) return { items: itemsOf(LISTS[query.type]) };
  if (query.type !== "getRecord") return viewQuery(state, history, query, reader, reader);
  if (state.phase !== "finished") return null;
  return {
    ...viewRecordSummary(state, reader),
    ...Object.fromEntries(Object.values(LISTS).map((kind) => [kind, itemsOf(kind)])),
    events: itemsOf("recordEvents"),
  };
}

export function recordOf(state, facts) {
  return answerOf(state, facts, { type: "getRecord" }, { origin: "", mediaBase: "/media/" });
}
