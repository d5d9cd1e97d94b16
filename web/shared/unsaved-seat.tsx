import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bilingual } from "./language";
import { NoticeSlot, NoticeText } from "./notice";

const say = bilingual(
  "This browser can’t save your seat, so a reload loses it. Copy its link from the Menu.",
  "這個瀏覽器無法儲存座位，重新整理就會失去它。請到選單複製座位連結。",
);

export function UnsavedSeat(): JSX.Element {
  const [isRead, setIsRead] = useState(false);
  return (
    <NoticeSlot.Fill>
      <div role="alert">
        {!isRead && <NoticeText text={say()} isBad onDismiss={() => setIsRead(true)} />}
      </div>
    </NoticeSlot.Fill>
  );
}
