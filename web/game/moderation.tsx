import type { JSX } from "preact";
import { joinedIn } from "../session/masking";
import { useSession } from "../session/session";
import { bilingual } from "../shared/language";
import { isolate, namesOf } from "../shared/names";
import { PlayerName } from "../shared/pawn";

const say = bilingual(
  {
    title: "Hide or withdraw what a player made",
    about:
      "Hiding takes a player’s name, chat and sculptures off this screen only, and can be undone. Withdrawing deletes their files and text for everyone.",
    hide: "Hide",
    show: "Show",
    withdraw: "Withdraw",
    vote: "Vote to withdraw",
    votes: (names: string) => `Votes to withdraw: ${names}`,
    sure: (name: string) =>
      `Withdraw the name, pictures and text of ${name}, for everyone? This can’t be undone.`,
    allAgree: "Everyone sees your vote, and all the others must agree.",
  },
  {
    title: "隱藏或撤下玩家的內容",
    about:
      "隱藏只會讓這個畫面不顯示該玩家的名字、訊息和作品，隨時可以恢復。撤下則會對所有人刪除他的檔案和文字。",
    hide: "隱藏",
    show: "顯示",
    withdraw: "撤下",
    vote: "投票撤下",
    votes: (names: string) => `同意撤下：${names}`,
    sure: (name: string) => `確定要對所有人撤下 ${name} 的名字、圖片和文字嗎？撤下後無法復原。`,
    allAgree: "大家都看得到你的票，而且要其他人全部同意。",
  },
);

function Person({ player }: { player: ReturnType<typeof joinedIn>[number] }): JSX.Element | null {
  const session = useSession();
  const { game, me, hiddenIds } = session;
  const { id: playerId, name } = player;
  const isMe = playerId === me?.id;
  const isHidden = hiddenIds.value.includes(playerId);
  const isOffered = session.can("withdrawContent")?.playerIds?.includes(playerId);
  const isVote = game.isMatched && !isMe;
  const voterIds = game.consents
    .filter(({ kind, aboutId }) => kind === "withdrawal" && aboutId === playerId)
    .map((consent) => consent.playerId);
  if (isMe && !isOffered) return null;

  function toggle(): void {
    const others = hiddenIds.value.filter((id) => id !== playerId);
    hiddenIds.value = isHidden ? others : [...others, playerId];
  }

  function withdraw(): void {
    const question = say().sure(isolate(name));
    if (confirm(isVote ? `${question}\n\n${say().allAgree}` : question))
      void session.act((seat) => seat.withdrawContent({ playerId }));
  }

  const whom = (
    <span class="visually-hidden" translate={false}>
      {" "}
      {name}
    </span>
  );
  return (
    <li>
      <PlayerName player={player} />
      {!isMe && (
        <button type="button" class="quiet" onClick={toggle}>
          {isHidden ? say().show : say().hide}
          {whom}
        </button>
      )}
      {isOffered && (
        <button type="button" class="quiet" onClick={withdraw}>
          {isVote ? say().vote : say().withdraw}
          {whom}
        </button>
      )}
      {voterIds.length > 0 && (
        <p class="hint" translate={false}>
          {say().votes(namesOf(game, voterIds))}
        </p>
      )}
    </li>
  );
}

/** Everyone who has had a seat, with the ways to be rid of what they made. */
export function Moderation(): JSX.Element {
  const people = joinedIn(useSession().events).filter(({ isBot }) => !isBot);
  return (
    <details>
      <summary>{say().title}</summary>
      <p class="hint">{say().about}</p>
      <ul class="roster plain">
        {people.map((player) => (
          <Person key={player.id} player={player} />
        ))}
      </ul>
    </details>
  );
}
