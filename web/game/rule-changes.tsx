import type { GameEvent, Settings } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { settingOf } from "../lobby/house-rules";
import { inWords, type RuleName, ruleTexts } from "../lobby/rule-texts";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { NoticeText, useExpiry } from "../shared/notice";

const say = () => texts().game.ruleChanges;

function changesBetween(before: Settings, after: Settings): string {
  return (Object.keys(ruleTexts()) as RuleName[])
    .flatMap((name) => {
      const was = inWords(name, settingOf(before, name));
      const is = inWords(name, settingOf(after, name));
      return was === is ? [] : say().change(ruleTexts()[name].label, was, is);
    })
    .join(" ");
}

/** An event holds only the new settings, so the server's narration can't say what changed. */
export function withRuleChanges(events: GameEvent[]): GameEvent[] {
  let before: Settings | undefined;
  return events.map((event) => {
    if (!("settings" in event)) return event;
    const text = before && changesBetween(before, event.settings);
    before = event.settings;
    return text ? { ...event, text } : event;
  });
}

/** Tells everyone but the host which rules have just changed. */
export function RuleChanges(): JSX.Element {
  const session = useSession();
  const { settings } = session.game;
  const [known, setKnown] = useState(settings);
  const changes = changesBetween(known, settings);
  const isOwn = !!(session.can("updateSettings") ?? session.can("adjustSettings"));
  const dismiss = (): void => setKnown(session.game.settings);
  useEffect(() => {
    if (changes && isOwn) dismiss();
  }, [changes]);
  useExpiry(changes, dismiss);
  return (
    <div role="status">
      {changes && !isOwn && <NoticeText text={changes} onDismiss={dismiss} />}
    </div>
  );
}
