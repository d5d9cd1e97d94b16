import type { JSX } from "preact";
import { goTo } from "../session/place";
import { keepSeat } from "../session/seats";
import { useSession } from "../session/session";
import { texts } from "../shared/language";

const say = () => texts().seat.signOut;

/** Nobody can leave a finished game, but a borrowed device must be able to forget its seat. */
export function SignOut(): JSX.Element | null {
  const { game } = useSession();
  if (!game.you) return null;
  function signOut(): void {
    if (!confirm(say().sure)) return;
    keepSeat({ gameId: game.id });
    goTo(null);
  }
  return (
    <button type="button" class="quiet" onClick={signOut}>
      {say().signOut}
    </button>
  );
}
