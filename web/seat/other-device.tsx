import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkToSeat } from "../session/place";
import { tokens } from "../session/seats";
import { useSession } from "../session/session";
import { useTask } from "../shared/hooks";
import { texts } from "../shared/language";
import { ShareLink } from "../shared/share-link";
import { replaceToken } from "./new-token";

const say = () => texts().seat.otherDevice;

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
