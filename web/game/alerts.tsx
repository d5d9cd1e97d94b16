/** Calls a player back to a tab that is in the background. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Session, useSession } from "../session/session";
import { kept } from "../session/storage";
import { texts } from "../shared/language";

const say = () => texts().game.alerts;

const isAllowed = kept("alerts", false);
const isMuted = kept("muted", false);

/** A shorter window would be over before anyone came back. */
const LONG_WINDOW_SECONDS = 10;
const CHIME_HZ = [660, 880];
const NOTE_SECONDS = 0.18;

let audio: AudioContext | undefined;

/** A browser lets sound begin only in answer to a click. */
function unlockSound(): void {
  if (!isAllowed.value || !window.AudioContext) return;
  audio ??= new AudioContext();
  void audio.resume();
}
addEventListener("click", unlockSound);

function chime(): void {
  if (isMuted.value || audio?.state !== "running") return;
  for (const [at, frequency] of CHIME_HZ.entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0.25 });
    volume.gain.setTargetAtTime(0, start, NOTE_SECONDS / 2);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * NOTE_SECONDS);
  }
}

function notify(body: string, gameId: string): Notification | undefined {
  if (window.Notification?.permission !== "granted") return undefined;
  try {
    const notification = new Notification(say().title, { body, tag: gameId, icon: "/icon.svg" });
    notification.onclick = () => focus();
    return notification;
  } catch {
    // Chrome on Android shows only a service worker's notifications. The sound remains.
    return undefined;
  }
}

function callFor(session: Session): string | undefined {
  const { phase, settings } = session.game;
  if (session.isMyGo) return say().yourGo;
  if (phase === "sculpting" && session.me?.ready === false) return say().sculpt;
  const isLongWindow = settings.lightningWindowSeconds >= LONG_WINDOW_SECONDS;
  return isLongWindow && session.can("declineLightning") ? say().lightning : undefined;
}

/** The tab's title always says when the table waits for its player. */
export function useAlerts(): void {
  const session = useSession();
  const { id, waiting } = session.game;
  const call = callFor(session);

  // Other effects wait for a frame, which a hidden tab never draws.
  useLayoutEffect(() => {
    document.title = call ? `${call} ${say().title}` : say().title;
    return () => {
      document.title = say().title;
    };
  }, [call, say()]);

  useLayoutEffect(() => {
    if (!call || !isAllowed.value || document.hasFocus()) return;
    chime();
    const notification = notify(call, id);
    return () => notification?.close();
  }, [call, waiting?.id]);
}

/** Silences the call in one tap, and leaves its notification. */
export function MuteButton(): JSX.Element | null {
  if (!isAllowed.value) return null;
  return (
    <button
      type="button"
      class="quiet mute"
      aria-label={say().mute}
      aria-pressed={isMuted.value}
      onClick={() => {
        isMuted.value = !isMuted.value;
      }}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M2 9v6h4l6 5V4L6 9z" />
        <path d={isMuted.value ? "m16 9 6 6m0-6-6 6" : "M16 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12"} />
      </svg>
    </button>
  );
}

export function AlertSwitch(): JSX.Element {
  function allow(isOn: boolean): void {
    isAllowed.value = isOn;
    if (!isOn) return;
    unlockSound();
    void window.Notification?.requestPermission();
  }
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isAllowed.value}
        onChange={({ currentTarget }) => allow(currentTarget.checked)}
      />
      {say().allow}
    </label>
  );
}
