import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { texts } from "./language";
import { NoticeSlot, NoticeText } from "./notice";

const say = () => texts().shared.unsavedSeat;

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
