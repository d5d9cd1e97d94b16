import type { JSX } from "preact";
import { linkTo, linkToJoin } from "../session/place";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { ShareLink } from "../shared/share-link";
import { Admission } from "./admission";
import { AssistantInvitation } from "./assistant-invitation";

const say = () => texts().lobby.invitation;

export function Invitation(): JSX.Element {
  const { id, you } = useSession().game;
  const link = linkToJoin(id, you?.joinCode);
  return (
    <section class="invitation card stack">
      <h2>{say().title}</h2>
      <ShareLink link={link} label={say().link} />
      <p>
        <span class="hint">{say().id}</span>{" "}
        <strong class="game-id" translate={false}>
          {id}
        </strong>
      </p>
      {you?.joinCode && (
        <p>
          <span class="hint">{say().code}</span>{" "}
          <strong class="join-code" translate={false}>
            {you.joinCode}
          </strong>
        </p>
      )}
      {you?.joinCode && <p class="hint">{say().both}</p>}
      <Admission />
      <AssistantInvitation link={link} />
      <a href={linkTo(id, true)} target="_blank" rel="noreferrer">
        {say().watch}
      </a>
    </section>
  );
}
