/** Which row of the log last told of each clue, so that a list reads no other row. */

import type { SculptureId } from "../../protocol/ids";
import { LIMITS } from "../../protocol/limits";
import { type Clue, type ClueKind, clueIn } from "../../rules/view/clues";
import type { CluePage, ClueRange } from "../../rules/view/queries";
import type { Commit, EventLog } from "./event-log";

/** Clues are numbered from 1 in each kind: `q7` is the seventh entry of `questions`. */
export type ClueIndex = Record<ClueKind, { versions: number[]; sculptureIds: SculptureId[] }>;

export function emptyClueIndex(): ClueIndex {
  const empty = () => ({ versions: [], sculptureIds: [] });
  return { questions: empty(), letters: empty(), guesses: empty() };
}

export function indexClues(index: ClueIndex, { version, facts }: Commit): void {
  for (const found of facts.map(clueIn)) {
    if (!found) continue;
    const at = numberOf(found.clue.id) - 1;
    index[found.kind].versions[at] = version;
    index[found.kind].sculptureIds[at] = found.clue.sculptureId;
  }
}

export function readClues(index: ClueIndex, log: EventLog, range: ClueRange): CluePage {
  const { kind, sculptureId, after, limit = LIMITS.eventsPerPage } = range;
  const { versions, sculptureIds } = index[kind];
  const full = log.bytesRead + LIMITS.pageBytes;
  const items: Clue[] = [];
  for (let at = after ? numberOf(after) : 0; at < versions.length; at++) {
    if (sculptureId && sculptureIds[at] !== sculptureId) continue;
    if (items.length === limit || log.bytesRead >= full) return { items, hasMore: true };
    const latest = log
      .at(versions[at] ?? 0)
      .facts.map(clueIn)
      .findLast((found) => found?.kind === kind && numberOf(found.clue.id) === at + 1);
    if (latest) items.push(latest.clue);
  }
  return { items, hasMore: false };
}

function numberOf(id: string): number {
  return Number(id.slice(1));
}
