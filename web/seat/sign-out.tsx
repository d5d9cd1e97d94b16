import type { JSX } from "preact";
import { goTo } from "../session/place";
import { keepSeat } from "../session/seats";
import { useSession } from "../session/session";
import { bilingual } from "../shared/language";

const say = bilingual(
  {
    signOut: "Sign out of this game",
    sure: "Forget your seat in this browser? You can still look at the game by its link, but not chat or join its rematch from here.",
  },
  {
    signOut: "登出這場遊戲",
    sure: "要讓這個瀏覽器忘記你的座位嗎？之後仍可用連結觀看，但不能在這裡聊天或加入下一場。",
  },
);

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
