import "./notice.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { place } from "../session/place";
import { texts } from "./language";
import { inPlainWords } from "./problems";
import { createSlot, type Slot } from "./slot";

const say = () => texts().shared.notice;

/** Long enough to read a sentence. */
const READING_MS = 4000;

const problem = signal<{ error: unknown; shownAt: number } | null>(null);

export function showProblem(error: unknown): void {
  problem.value = error === null ? null : { error, shownAt: Date.now() };
}

// A problem belongs to the game, or the home page, where it arose.
place.subscribe(() => showProblem(null));

/** For when things have moved on. The problem goes as soon as it can have been read. */
export function expireProblem(): void {
  const stale = problem.peek();
  if (!stale) return;
  const wait = stale.shownAt + READING_MS - Date.now();
  setTimeout(() => problem.peek() === stale && showProblem(null), wait);
}

/** Runs a task, and tells whether it worked. If not, the player is told why. */
export async function attempt(task: () => Promise<unknown>): Promise<boolean> {
  const earlier = problem.peek();
  const { gameId } = place.peek();
  try {
    await task();
    if (problem.peek() === earlier) problem.value = null;
    return true;
  } catch (error) {
    if (place.peek().gameId === gameId) showProblem(error);
    return false;
  }
}

const NEWS_MS = 12_000;

/** Dismisses news after a while, but not while the page is hidden. A new text starts the wait anew. */
export function useExpiry(news: string | false, dismiss: () => void): void {
  useEffect(() => {
    if (!news) return;
    const timer = setInterval(() => document.hidden || dismiss(), NEWS_MS);
    return () => clearInterval(timer);
  }, [news]);
}

interface MessageProps {
  readonly text: string;
  readonly isBad?: boolean;
  readonly onDismiss: () => void;
}

export function NoticeText({ text, isBad, onDismiss }: MessageProps): JSX.Element {
  return (
    <div class={isBad ? "notice bad" : "notice"}>
      <p>{text}</p>
      <button type="button" class="small" onClick={onDismiss}>
        {say().dismiss}
      </button>
    </div>
  );
}

export function Problem(): JSX.Element {
  const shown = problem.value;
  const text = shown && inPlainWords(shown.error);
  return (
    <div role="alert">
      {text && <NoticeText text={text} isBad onDismiss={() => showProblem(null)} />}
    </div>
  );
}

/** For a game's own notices, which stand where problems do. */
export const NoticeSlot: Slot = createSlot();

export function Notice(): JSX.Element {
  return (
    <aside class="notices">
      <NoticeSlot.Outlet class="game-notices" />
      <Problem />
    </aside>
  );
}
