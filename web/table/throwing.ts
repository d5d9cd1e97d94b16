import { createClient, type GameEvent, isProblem, randomKey } from "barbarossa";
import { useEffect, useRef, useState } from "preact/hooks";
import { tokens } from "../session/seats";
import { type Session, useSession } from "../session/session";
import { texts } from "../shared/language";
import { PlainError } from "../shared/problems";

const say = () => texts().table.throwing;

/** The server never calls a throw stale, so one that can't get through soon must be given up. */
const PATIENCE_MS = 3000;

/** A press this soon after a readied throw flew was meant to cancel it, not to throw again. */
const REACTION_MS = 700;

function send(session: Session, count: number, idempotencyKey?: string): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  // With a `fetch`, the SDK leaves the socket alone, where a message can't be called back.
  const client = createClient({ baseUrl: location.origin, fetch: (url, init) => fetch(url, init) });
  const seat = client.game(session.game.id, tokens.value[session.game.id]);
  return session.act(() =>
    seat.throwLightning({ count }, { idempotencyKey, signal }).catch((error) => {
      throw isProblem(error) ? error : new PlainError(say().lost);
    }),
  );
}

/** Whether the moment that a throw was readied for went by while this page was away. */
function hasPassed(since: GameEvent[], now: number): boolean {
  const end = since.find(({ type }) => type === "lightning_window_closed" || type === "pawn_moved");
  return end !== undefined && now - Date.parse(end.at) > PATIENCE_MS;
}

interface Throwing {
  /** The tokens that will fly when the lock lifts, or 0. */
  readonly readiedCount: number;
  /** Throws. While lightning is locked, it readies a throw or takes that back. */
  press(count: number): void;
}

export function useThrowing(): Throwing {
  const session = useSession();
  const { game, notes, events } = session;
  const { readied } = notes.value;
  const canThrow = session.can("throwLightning") !== undefined;
  const isLocked = game.you?.lightningBlockedBy === "lightning_locked";
  const isPassed = readied !== undefined && hasPassed(events.slice(readied.version), session.now());
  const flewAt = useRef(0);
  const [isFlying, setFlying] = useState(false);

  async function hurl(count: number, idempotencyKey?: string): Promise<void> {
    setFlying(true);
    await send(session, count, idempotencyKey);
    setFlying(false);
  }

  useEffect(() => {
    if (!readied || (isLocked && !isPassed)) return;
    notes.write({ readied: undefined });
    flewAt.current = Date.now();
    if (canThrow && !isPassed) void hurl(readied.count, readied.idempotencyKey);
  }, [readied, isLocked, isPassed]);

  function press(count: number): void {
    if (isFlying || Date.now() - flewAt.current < REACTION_MS) return;
    const fresh = { version: game.version, count, idempotencyKey: randomKey() };
    if (canThrow) void hurl(count);
    else notes.write({ readied: readied ? undefined : fresh });
  }

  return { readiedCount: readied?.count ?? 0, press };
}
