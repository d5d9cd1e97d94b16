import "./push.css";
import { signal } from "@preact/signals";
import { isProblem } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { paceOf } from "../session/pace";
import { tokens } from "../session/seats";
import { useSession } from "../session/session";
import { useLoaded, useTask } from "../shared/hooks";
import { language, texts } from "../shared/language";
import { showProblem } from "../shared/notice";
import { PlainError } from "../shared/problems";
import { choose, deservesOffer, wantsPushes } from "./choices";
import { HomeScreenSteps, needsHomeScreen } from "./home-screen";
import {
  canSubscribe,
  closeNotifications,
  serverKey,
  startPushes,
  stopPushes,
} from "./subscription";

const say = () => texts().push.controls;

const permission = signal(window.Notification?.permission);

async function start(gameId: string): Promise<void> {
  try {
    await startPushes(gameId);
  } catch (error) {
    // The browser has no push service, or one that the server doesn't send to.
    const isBrowsers = error instanceof DOMException || isProblem(error, "invalid_request");
    throw isBrowsers ? new PlainError(say().failed) : error;
  }
}

async function turnOn(gameId: string): Promise<void> {
  // Safari asks only in direct answer to a tap, so nothing is awaited before this.
  permission.value = await Notification.requestPermission();
  if (permission.value !== "granted") throw new PlainError(say().blocked);
  await start(gameId);
}

function useIsOn(): boolean {
  const { game } = useSession();
  return canSubscribe() && permission.value === "granted" && wantsPushes(game);
}

/** A new token, server key or device may have ended the seat's pushes, so each visit renews them. */
function useRenewal(isOn: boolean): void {
  const { id } = useSession().game;
  useEffect(() => {
    if (isOn) start(id).catch(showProblem);
  }, [isOn, tokens.value[id], language.value]);

  useEffect(() => {
    if (!isOn) return;
    const seen = (): void => void (document.hidden || closeNotifications(id));
    seen();
    document.addEventListener("visibilitychange", seen);
    return () => document.removeEventListener("visibilitychange", seen);
  }, [isOn]);
}

/** Offers pushes once a game, and keeps them coming after a yes. */
export function PushOffer(): JSX.Element | null {
  const { game } = useSession();
  const key = useLoaded(serverKey);
  const [isBusy, run] = useTask();
  const [isExplained, setExplained] = useState(false);
  const isOn = useIsOn();
  useRenewal(isOn);
  const canAsk = canSubscribe() && permission.value !== "denied";
  if (!key || isOn || !deservesOffer(game) || !(canAsk || needsHomeScreen())) return null;
  const accept = (): unknown => (canAsk ? run(() => turnOn(game.id)) : setExplained(true));
  return (
    <div class="notice push-offer" aria-busy={isBusy}>
      {isExplained ? <HomeScreenSteps /> : <p>{say().offer}</p>}
      {!isExplained && (
        <button type="button" class="small primary" onClick={accept}>
          {canAsk ? say().accept : say().how}
        </button>
      )}
      <button type="button" class="small" onClick={() => choose(game.id, false)}>
        {isExplained ? say().close : say().decline}
      </button>
    </div>
  );
}

export function PushSwitch(): JSX.Element | null {
  const { game } = useSession();
  const key = useLoaded(serverKey);
  const [isBusy, run] = useTask();
  const isOn = useIsOn();
  if (!key || (!isOn && paceOf(game.settings) === "live")) return null;
  if (needsHomeScreen()) {
    return (
      <details>
        <summary>{say().allow}</summary>
        <HomeScreenSteps />
      </details>
    );
  }
  if (!canSubscribe()) return null;
  return (
    <label class="check" aria-busy={isBusy}>
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => {
          // It shows what the server has accepted, and nothing sooner.
          currentTarget.checked = isOn;
          void run(() => (isOn ? stopPushes : turnOn)(game.id));
        }}
      />
      {say().allow}
    </label>
  );
}
