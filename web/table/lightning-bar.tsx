import "./lightning-bar.css";
import { randomKey } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useSession } from "../session/session";
import { kept } from "../session/storage";
import { Icon } from "../shared/icons";
import { bilingual } from "../shared/language";
import { explain } from "../shared/problems";

const say = bilingual(
  {
    title: "Lightning",
    throw: "Throw lightning",
    ready: "Ready a throw",
    cancel: "Readied: cancel",
    count: "Tokens to throw",
    open: (left: number) => `Break in for a letter or a guess (${left} left)`,
    readied: "It flies the moment the questions end.",
  },
  {
    title: "閃電",
    throw: "丟閃電",
    ready: "預備閃電",
    cancel: "已預備：取消",
    count: "要丟幾個",
    open: (left: number) => `插隊要提示或猜謎底。你還有 ${left} 個。`,
    readied: "提問一結束就會立刻丟出。",
  },
);

/** A throw that waits for the lock to lift. */
interface Readied {
  readonly gameId: string;
  readonly turn: number;
  readonly count: number;
  /** Makes it one throw, from however many tabs. */
  readonly idempotencyKey: string;
}

const readied = kept<Readied | null>("readied", null);

/** A press this soon after a readied throw flew was meant to cancel it, not to throw again. */
const REACTION_MS = 700;

export function LightningBar(): JSX.Element {
  const session = useSession();
  const { id, you } = session.game;
  const turn = session.game.turn?.number ?? 0;
  const left = session.me?.lightningLeft ?? 0;
  const canThrow = session.can("throwLightning") !== undefined;
  const isLocked = you?.lightningBlockedBy === "lightning_locked";
  // One who comes back turns later no longer means it.
  const isMeant = readied.value?.gameId === id && turn <= readied.value.turn + 1;
  const readiedCount = (isMeant && readied.value?.count) || 0;
  const flewAt = useRef(0);
  const [wish, setWish] = useState(1);
  const [isFlying, setFlying] = useState(false);
  const count = readiedCount || Math.min(wish, left);

  async function hurl(): Promise<void> {
    if (isFlying) return;
    const idempotencyKey = readiedCount ? readied.value?.idempotencyKey : undefined;
    readied.value = null;
    setFlying(true);
    await session.act((seat) => seat.throwLightning({ count }, { idempotencyKey }));
    setFlying(false);
    setWish(1);
  }

  useEffect(() => {
    if (!readiedCount || isLocked) return;
    flewAt.current = Date.now();
    if (canThrow) void hurl();
    else readied.value = null;
  }, [readiedCount, isLocked, canThrow]);

  function press(): void {
    if (Date.now() - flewAt.current < REACTION_MS) return;
    if (canThrow) void hurl();
    else
      readied.value = readiedCount
        ? null
        : { gameId: id, turn, count, idempotencyKey: randomKey() };
  }

  const label = readiedCount ? say().cancel : isLocked ? say().ready : say().throw;
  const status = readiedCount
    ? say().readied
    : (explain(you?.lightningBlockedBy ?? "") ?? say().open(left));
  return (
    <section class={`lightning-bar ${readiedCount ? "readied" : ""}`} aria-label={say().title}>
      <p id="lightning-status">{status}</p>
      {left > 1 && (
        <select
          aria-label={say().count}
          value={count}
          disabled={readiedCount > 0}
          onChange={(event) => setWish(Number(event.currentTarget.value))}
        >
          {Array.from({ length: left }, (_, at) => at + 1).map((n) => (
            <option key={n} value={n}>
              ×{n}
            </option>
          ))}
        </select>
      )}
      <button
        type="button"
        class={canThrow ? "primary" : ""}
        aria-describedby="lightning-status"
        disabled={!canThrow && !isLocked}
        onClick={press}
      >
        <Icon name="lightning" /> {label}
      </button>
    </section>
  );
}
