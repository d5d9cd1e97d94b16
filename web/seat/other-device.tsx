import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkToSeat } from "../session/place";
import { tokens } from "../session/seats";
import { useSession } from "../session/session";
import { useTask } from "../shared/hooks";
import { bilingual } from "../shared/language";
import { ShareLink } from "../shared/share-link";
import { replaceToken } from "./new-token";

const say = bilingual(
  {
    title: "Continue on another device",
    warning: "Keep this link to yourself. Whoever opens it plays as you, and sees your words.",
    link: "Link to your seat",
    signOut: "Sign out other devices",
    sure: "Sign out every other device? The link above, and any older one, will stop working.",
    signedOut: "Only this browser has your seat now, and older links no longer work.",
  },
  {
    title: "換一台裝置繼續",
    warning: "這個連結請自己留著。任何人打開它，都能用你的身分玩，也看得到你的謎底。",
    link: "你的座位連結",
    signOut: "登出其他裝置",
    sure: "要登出其他所有裝置嗎？上面的連結和舊的連結都會失效。",
    signedOut: "現在只有這個瀏覽器能用你的座位，舊的連結都已失效。",
  },
);

/** The seat's link, which is on the page only while its player asks to see it. */
export function OtherDevice(): JSX.Element | null {
  const session = useSession();
  const { game, me } = session;
  const [isOpen, setOpen] = useState(false);
  const [isReplaced, setReplaced] = useState(false);
  const [, run] = useTask();
  const token = tokens.value[game.id];
  if (!game.you || !token) return null;
  const canReplace = me && session.can("recoverSeat")?.playerIds?.includes(me.id);
  const signOut = (playerId: string): Promise<void> =>
    replaceToken({ gameId: game.id, token, playerId }).then(() => setReplaced(true));
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{say().title}</summary>
      {isOpen && (
        <div class="stack">
          <p>{say().warning}</p>
          <ShareLink link={linkToSeat(game.id, token)} label={say().link} />
          {canReplace && (
            <button type="button" onClick={() => confirm(say().sure) && run(() => signOut(me.id))}>
              {say().signOut}
            </button>
          )}
          {isReplaced && <p role="status">{say().signedOut}</p>}
        </div>
      )}
    </details>
  );
}
