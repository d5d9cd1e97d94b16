import type { JSX } from "preact";
import { linkToSeat } from "../session/place";
import { tokens } from "../session/seats";
import { useSession } from "../session/session";
import { bilingual } from "../shared/language";
import { Copyable } from "../shared/share-link";
import { canSubscribe } from "./subscription";

const say = bilingual(
  {
    why: "An iPhone or iPad notifies you only from an app on its Home Screen, and that app needs your seat.",
    copy: "Copy this link, and keep it to yourself: whoever opens it plays as you.",
    link: "Link to your seat",
    add: "In the browser, tap Share, then Add to Home Screen.",
    paste: "Open Barbarossa from there, and paste the link under “Been invited?”",
    allow: "Turn notifications on, in the game’s menu.",
  },
  {
    why: "iPhone 和 iPad 只有主畫面上的 App 才能通知你，而且要先把座位帶過去。",
    copy: "複製這個連結，並且自己留著：任何人打開它，都能用你的身分玩。",
    link: "你的座位連結",
    add: "在瀏覽器點「分享」，再點「加入主畫面」。",
    paste: "從主畫面打開紅鬍子，把連結貼在「收到邀請了嗎？」下面。",
    allow: "在遊戲的選單裡開啟通知。",
  },
);

/** Only Apple's browsers have `standalone`. */
export function needsHomeScreen(): boolean {
  const isInTab = "standalone" in navigator && navigator.standalone === false;
  return isInTab && isSecureContext && !canSubscribe();
}

/** The Home Screen app has its own storage, so the seat goes there by its link. */
export function HomeScreenSteps(): JSX.Element {
  const { id } = useSession().game;
  return (
    <div class="stack">
      <p>{say().why}</p>
      <ol class="home-screen-steps">
        <li>
          {say().copy}
          <Copyable text={linkToSeat(id, tokens.value[id] ?? "")} label={say().link} />
        </li>
        <li>{say().add}</li>
        <li>{say().paste}</li>
        <li>{say().allow}</li>
      </ol>
    </div>
  );
}
