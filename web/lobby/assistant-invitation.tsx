import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../shared/language";
import { Copyable } from "../shared/share-link";

const say = () => texts().lobby.assistantInvitation;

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
