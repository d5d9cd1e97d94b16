import { signal } from "@preact/signals";
import type { GameEvent } from "barbarossa";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useSession } from "../session/session";

/** A shorter gap is a reload, or a glance at another tab. */
const ABSENCE_MS = 30_000;

const isHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  isHidden.value = document.hidden;
});

/** Who was there for an event, unless a clock set it off. */
function actorOf(event: GameEvent): string | null | undefined {
  switch (event.type) {
    case "player_joined":
      return event.player.id;
    case "question_asked":
      return event.question.playerId;
    case "question_answered":
      return event.byServer ? null : event.question.sculptorId;
    case "guess_made":
      return event.guess.playerId;
    case "letter_asked":
      return event.letter.playerId;
    case "sculpture_added":
    case "sculpting_finished":
    case "die_rolled":
    case "gems_spent":
    case "lightning_thrown":
      return event.playerId;
    default:
      return null;
  }
}

export function isTimeOutOf(event: GameEvent, playerId: string): boolean {
  return event.type === "clock_ran_out" && !!event.text && event.playerIds.includes(playerId);
}

/** What happened after a player last looked, here or on another device, and before `backAt`. */
function missedIn(
  events: GameEvent[],
  id: string,
  seenThrough: number,
  backAt: number,
): GameEvent[] {
  const before = events.filter(({ at }) => Date.parse(at) <= backAt);
  const timeOuts = new Set(before.flatMap(({ type, at }) => (type === "clock_ran_out" ? at : [])));
  const last = before.findLast(
    (event) => event.seq <= seenThrough || (actorOf(event) === id && !timeOuts.has(event.at)),
  );
  if (!last) return [];
  const unseen = before.filter(({ seq, at }) => seq > last.seq && at !== last.at);
  const wasAbsent =
    backAt - Date.parse(last.at) >= ABSENCE_MS ||
    unseen.some(
      (event) => isTimeOutOf(event, id) || (event.type === "player_away" && event.playerId === id),
    );
  const untold = ["player_away", "player_back", "message_sent"];
  return wasAbsent ? unseen.filter(({ type, text }) => text && !untold.includes(type)) : [];
}

/** What this player missed while their page was closed, hidden or offline, until they dismiss it. */
export function useMissed(): GameEvent[] {
  const session = useSession();
  const { events, notes, me, isConnected } = session;
  const isLooking = isConnected && !isHidden.value;
  const backAt = useMemo(() => session.now(), [isLooking]);
  const seenThrough = notes.value.caughtUpThrough ?? 0;
  const missed = me ? missedIn(events, me.id, seenThrough, backAt) : [];
  const hasSeenAll = !!me && isLooking && missed.length === 0;
  useLayoutEffect(() => {
    if (hasSeenAll && events.length > seenThrough) notes.write({ caughtUpThrough: events.length });
  }, [hasSeenAll, events.length]);
  return missed;
}
