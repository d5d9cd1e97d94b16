import type { GameEvent } from "barbarossa";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { place } from "../session/place";
import { type Session, useSession } from "../session/session";
import { aboutAbsence, wasDropped } from "../shared/away";
import { texts } from "../shared/language";
import { NoticeText, useExpiry } from "../shared/notice";

const say = () => texts().game.announcements;

/** What changes the table itself, and would be lost in the story of the turns. */
const ANNOUNCED: GameEvent["type"][] = [
  "player_left",
  "host_changed",
  "settings_adjusted",
  "media_withdrawn",
  "content_withdrawn",
  "player_away",
  "consent_given",
  "seat_recovered",
];
const MOST_AT_ONCE = 2;

/** Why this browser has no seat in a game that it came to play, if that is so. */
export function whyOnlyWatching({ game, events, notes }: Session): string | undefined {
  if (game.you || place.value.isWatching) return undefined;
  const { playerId } = notes.value;
  // That has a card of its own.
  if (wasDropped(events, playerId)) return undefined;
  const leaving = events.find(
    (event) => event.type === "player_left" && event.playerId === playerId,
  );
  if (leaving?.type === "player_left") {
    const isVote = leaving.reason === "removed" && game.isMatched;
    return isVote ? say().votedOut : say().gone[leaving.reason];
  }
  const isUnderWay = game.phase === "sculpting" || game.phase === "playing";
  return isUnderWay && playerId === undefined ? say().tooLate : undefined;
}

/** Tells of comings and goings. What concerns the player stays until they dismiss it. */
export function Announcements(): JSX.Element {
  const session = useSession();
  const { game, events, notes, me } = session;
  const { toldThrough, knowsWhyWatching } = notes.value;
  const news = events
    .slice(toldThrough ?? events.length)
    .filter(({ type }) => ANNOUNCED.includes(type));
  const isNewHost = me?.id === game.hostId && news.some(({ type }) => type === "host_changed");
  const lines = news.flatMap((event) => {
    if (event.type === "player_away")
      return aboutAbsence(game, session.player(event.playerId)) ?? [];
    return (isNewHost && event.type === "host_changed") || !event.text ? [] : [event.text];
  });
  const whyWatching = whyOnlyWatching(session);
  const own = whyWatching !== undefined && !knowsWhyWatching ? whyWatching : undefined;
  const text =
    own ??
    [...[...new Set(lines)].slice(-MOST_AT_ONCE), ...(isNewHost ? [say().youHost] : [])].join(" ");

  function dismiss(): void {
    notes.write({
      toldThrough: session.events.length,
      knowsWhyWatching: own !== undefined || knowsWhyWatching,
    });
  }

  // What happened before a first visit is not news.
  useEffect(() => {
    if (toldThrough === undefined) notes.write({ toldThrough: events.length });
  }, []);
  useExpiry(!own && !isNewHost && text, dismiss);

  return (
    <div role="status" translate={own !== undefined}>
      {text && <NoticeText text={text} onDismiss={dismiss} />}
    </div>
  );
}
