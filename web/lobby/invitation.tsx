import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { encode } from "uqr";
import { linkTo } from "../session/place";
import { useSession } from "../session/session";
import { bilingual } from "../shared/language";

const say = bilingual(
  {
    title: "Invite friends",
    qr: "QR code of the link to this game",
    id: "Game id",
    link: "Link to this game",
    copy: "Copy",
    copied: "Copied",
    watch: "Open a view for a shared screen",
    local: "This address works on this computer only. For phones, serve the game on your network.",
  },
  {
    title: "邀請朋友",
    qr: "這場遊戲連結的 QR 碼",
    id: "遊戲代碼",
    link: "這場遊戲的連結",
    copy: "複製",
    copied: "已複製",
    watch: "開啟共用螢幕的觀戰畫面",
    local: "這個網址只能在這台電腦上使用。想用手機玩，請把伺服器開放到區域網路。",
  },
);

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say().qr}>
      <path d={squares.join("")} />
    </svg>
  );
}

export function Invitation(): JSX.Element {
  const { id } = useSession().game;
  const [isCopied, setCopied] = useState(false);
  const link = linkTo(id);
  return (
    <section class="invitation card stack">
      <h2>{say().title}</h2>
      <QrCode text={link} />
      <p>
        <span class="hint">{say().id}</span> <strong class="game-id">{id}</strong>
      </p>
      <div class="inline">
        <input
          readOnly
          aria-label={say().link}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        {/* A page served over plain HTTP has no clipboard. */}
        {navigator.clipboard && (
          <button
            type="button"
            onClick={() => navigator.clipboard.writeText(link).then(() => setCopied(true))}
          >
            {isCopied ? say().copied : say().copy}
          </button>
        )}
      </div>
      <a href={linkTo(id, true)} target="_blank" rel="noreferrer">
        {say().watch}
      </a>
      {LOOPBACK.includes(location.hostname) && <p class="hint">{say().local}</p>}
    </section>
  );
}
