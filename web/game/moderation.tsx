import type { JSX } from "preact";
import { joinedIn } from "../session/masking";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { isolate, namesOf } from "../shared/names";
import { PlayerName } from "../shared/pawn";

const say = () => texts().game.moderation;

function Person({ player }: { player: ReturnType<typeof joinedIn>[number] }): JSX.Element | null {
  const session = useSession();
  const { game, me, hiddenIds } = session;
  const { id: playerId, name } = player;
  const isMe = playerId === me?.id;
  const isHidden = hiddenIds.value.includes(playerId);
  const isOffered = session.can("withdrawContent")?.playerIds?.includes(playerId);
  const isVote = game.isMatched && !isMe;
  const voterIds = session.agreedIds("withdrawal", playerId);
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
