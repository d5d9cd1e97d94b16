/** What a webhook is sent. */

import type { PlayerId } from "../../protocol/ids";
import { LIMITS } from "../../protocol/limits";
import { isRefusal, type Refusal, refuse } from "../../protocol/problems";
import type { AppUpdate } from "../../protocol/webhook-posts";
import type { Caller, Writer } from "../../rpc/room";
import type { Part, PartQuery, Quiet, WebhookSeat } from "../../rpc/webhook-parts";
import type { Fact } from "../../rules/facts";
import { isPresent, type Seat, type State } from "../../rules/state";
import { concerns } from "../../rules/view/concerns";
import { type Moment, viewerAt } from "../../rules/view/game";
import { stateMidCommand } from "../../rules/view/mid-command";
import { isPrivateTo } from "../../rules/view/narrated";
import { withLaterWithdrawals } from "../../rules/withdrawn";
import type { Commit } from "../storage/event-log";
import type { StoredGame } from "../storage/stored-game";
import { readerOf, Update } from "../update";

/** An app's webhook has no seat of its own. */
export function readPart(
  game: StoredGame,
  seat: Seat | null,
  query: PartQuery,
  moment: Moment,
): Part | Quiet | Refusal {
  const { state } = game;
  const {
    caller,
    appId,
    after,
    through = state.version,
    ifConcernedAfter,
    maxBytes = Infinity,
  } = query;
  // A game that is made again from its idempotency key has the old one's id and token.
  if (Math.max(after, through) > state.version) return refuse("unauthorized");
  const reader = readerOf(state, seat, caller);
  if (after === state.version) return { quietThrough: after, hasMore: false };

  if (ifConcernedAfter !== undefined) {
    const unseen = game.factsAfter(ifConcernedAfter);
    const quietThrough = unseen.at(-1)?.seq ?? ifConcernedAfter;
    if (!unseen.some((fact) => concerns(viewerAt(reader), fact)))
      return { quietThrough, hasMore: quietThrough < state.version };
  }

  const hasLeft = seat !== null && !isPresent(state, seat);
  const endsSeat = ({ facts }: Commit): boolean =>
    hasLeft && facts.some((fact) => isLeaving(fact, seat.playerId));
  const commits = readCommits(
    game,
    after,
    (commit) => query.isOneCommand || commit.version >= through || endsSeat(commit),
  );
  const read = commits.flatMap(({ facts }) => facts);

  // Only the finished JSON shows a part's size: texts, links and the game's view all add to it.
  for (
    let end = Math.min(through, read.at(-1)?.seq ?? after);
    ;
    end = halfway(commits, after, end)
  ) {
    const facts = read.filter(({ seq }) => seq > after && seq <= end);
    const isLast = commits.some((commit) => commit.version === end && endsSeat(commit));
    const hasMore = !isLast && end < state.version;
    const then = withLaterWithdrawals(stateAt(game, commits, end), state);
    const part = new Update(then, facts, moment, hasMore);
    const update = appId ? appUpdateOf(game, appId, part, caller) : part.messageFor(reader);
    if (facts.length <= 1 || new TextEncoder().encode(update).length <= maxBytes)
      return {
        playerId: seat?.playerId ?? null,
        update,
        through: end,
        at: facts.at(-1)?.at,
        hasMore,
        isOneCommand: end === commits[0]?.version,
        isLast,
      };
  }
}

/** The commits that hold the facts after a `seq`, as far as one part can reach. */
function readCommits(
  { log }: StoredGame,
  after: number,
  isEnd: (commit: Commit) => boolean,
): Commit[] {
  const commits: Commit[] = [];
  const full = log.bytesRead + LIMITS.webhookPartBytes;
  for (const commit of log.after(after)) {
    commits.push(commit);
    if (isEnd(commit) || log.bytesRead >= full) break;
  }
  return commits;
}

/** Where a part of about half the length ends. It cuts a commit only if it holds no other. */
function halfway(commits: Commit[], after: number, end: number): number {
  const middle = Math.floor((after + end) / 2);
  const ends = commits.map(({ version }) => version).filter((version) => version < end);
  return ends.findLast((version) => version <= middle) ?? ends[0] ?? middle;
}

/** The state just after a fact, which may be in the middle of one of the commits. */
function stateAt(game: StoredGame, commits: Commit[], seq: number): State {
  const cut = commits.find(({ version }) => version >= seq);
  if (!cut || cut.version === seq) return game.stateAt(seq);
  const start = cut.version - cut.facts.length;
  return stateMidCommand(start > 0 ? game.stateAt(start) : null, cut.facts.slice(0, seq - start));
}

function isLeaving(fact: Fact, playerId: PlayerId | null): boolean {
  return fact.type === "player_left" && fact.playerId === playerId;
}

/** The seats are those that the app holds now, so one that it has lost is in no backlog. */
function appUpdateOf({ seats }: StoredGame, appId: string, part: Update, caller: Caller): string {
  const { state, facts, hasMore } = part;
  const own = seats.appSeats.filter(
    (seat) =>
      seat.appId === appId &&
      (isPresent(state, seat) || facts.some((fact) => isLeaving(fact, seat.playerId))),
  );
  const { events, game } = part.viewFor(readerOf(state, null, caller));
  return JSON.stringify({
    events,
    game,
    hasMore,
    seats: own.map(({ playerId, user }) => {
      const reader = readerOf(state, { playerId }, caller);
      const view = part.viewFor(reader);
      const privateEvents = view.events.filter(
        (_, at) => facts[at] && isPrivateTo(viewerAt(reader), facts[at]),
      );
      return { playerId, user, privateEvents, you: view.game.you, waiting: view.game.waiting };
    }),
  } satisfies Omit<AppUpdate, "gameId" | "label">);
}

/** Authenticates a call about a token's webhook. */
export function authorizeWebhook(
  game: StoredGame,
  { tokenHash, receipt }: Writer,
): WebhookSeat | Refusal {
  if (tokenHash === null) return refuse("unauthorized");
  const seat = game.seats.authenticate(tokenHash, game.state);
  if (isRefusal(seat)) return seat;
  // The webhook's own keys are kept with it, so one that the room knows was used for something else.
  const known = game.recognize({ tokenHash, receipt, origin: "" });
  if (isRefusal(known)) return known;
  return { tokenHash, version: game.state.version };
}
