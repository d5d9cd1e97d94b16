import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bilingual } from "../shared/language";
import { Copyable } from "../shared/share-link";

const say = bilingual(
  {
    title: "Invite an AI assistant",
    connect: "In your assistant’s settings, add this connector (an MCP server):",
    address: "Connector’s address",
    ask: "Then tell it:",
    message: "Message to your assistant",
    request: (link: string) => `Join my Barbarossa game, and play to the end: ${link}`,
  },
  {
    title: "邀請 AI 助理",
    connect: "在助理的設定中新增這個連接器（MCP 伺服器）：",
    address: "連接器網址",
    ask: "然後對它說：",
    message: "給助理的訊息",
    request: (link: string) => `加入我的 Barbarossa 遊戲，並玩到結束：${link}`,
  },
);

export function AssistantInvitation({ link }: { link: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{say().title}</summary>
      {isOpen && (
        <div class="stack">
          <p class="hint">{say().connect}</p>
          <Copyable text={`${location.origin}/mcp`} label={say().address} />
          <p class="hint">{say().ask}</p>
          <Copyable text={say().request(link)} label={say().message} />
        </div>
      )}
    </details>
  );
}
