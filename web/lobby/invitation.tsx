import type { JSX } from "preact";
import { linkTo, linkToJoin } from "../session/place";
import { useSession } from "../session/session";
import { bilingual } from "../shared/language";
import { ShareLink } from "../shared/share-link";
import { Admission } from "./admission";
import { AssistantInvitation } from "./assistant-invitation";

const say = bilingual(
  {
    title: "Invite friends",
    id: "Game id",
    code: "Join code",
    both: "The id finds the game, and the code gives a seat. The link holds both.",
    link: "Link to this game",
    watch: "Open a view for a shared screen",
    local: "This address works on this computer only. For phones, serve the game on your network.",
  },
  {
    title: "邀請朋友",
    id: "遊戲代碼",
    code: "加入碼",
    both: "遊戲代碼用來找到遊戲，加入碼用來入座。連結裡兩個都有。",
    link: "這場遊戲的連結",
    watch: "開啟共用螢幕的觀戰畫面",
    local: "這個網址只能在這台電腦上使用。想用手機玩，請把伺服器開放到區域網路。",
  },
);

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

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
      {LOOPBACK.includes(location.hostname) && <p class="hint">{say().local}</p>}
    </section>
  );
}
