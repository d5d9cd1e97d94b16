import "./chat.css";
import type { MessageSentEvent } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { joinedIn } from "../session/masking";
import { type Session, useSession } from "../session/session";
import { Field } from "../shared/field";
import { namingFields } from "../shared/field-problem";
import { Form } from "../shared/form";
import { texts } from "../shared/language";
import { PlayerName } from "../shared/pawn";
import { explain } from "../shared/problems";

const say = () => texts().game.chat;

export const chatTitle: () => string = () => texts().game.chatTitle;

/** When play begins, the table's chat replaces the dialog's in one render, perhaps in mid-word. */
let isInterrupted = false;

export function isTypingMessage(): boolean {
  return (
    isInterrupted || Boolean(document.querySelector<HTMLInputElement>(".chat input:focus")?.value)
  );
}

function messagesIn({ events, hiddenIds }: Session): MessageSentEvent[] {
  return events
    .filter((event) => event.type === "message_sent")
    .filter(({ message }) => !hiddenIds.value.includes(message.playerId ?? ""));
}

/** How many of the others' messages have come since the chat was last in view, or that one is unsent. */
export function Unread(): JSX.Element | null {
  const session = useSession();
  const { notes, game } = session;
  const { length } = messagesIn(session).filter(
    ({ seq, message }) =>
      seq > (notes.value.readThrough ?? 0) && message.playerId !== game.you?.playerId,
  );
  if (length === 0)
    return notes.draft("message").value ? <small class="unsent"> {say().unsent}</small> : null;
  return (
    <span class="badge">
      {length}
      <span class="visually-hidden"> {say().unread}</span>
    </span>
  );
}

function Sender({ playerId }: { playerId: string | null }): JSX.Element {
  const { events } = useSession();
  const player = joinedIn(events).find(({ id }) => id === playerId);
  return player ? <PlayerName player={player} /> : <strong>{say().host}</strong>;
}

function Composer(): JSX.Element | null {
  const session = useSession();
  const { you, settings } = session.game;
  const draft = session.notes.draft("message");
  if (!you) return null;
  if (!session.can("sendMessage"))
    return <p class="hint">{explain(settings.chat ? "message_limit_reached" : "chat_disabled")}</p>;

  async function send(): Promise<void> {
    const text = draft.value.trim();
    // Emptied at once, so that a second Enter repeats nothing and the next message can be typed.
    draft.value = "";
    const isSent = await session.act((seat) =>
      namingFields({ text: say().message }, seat.sendMessage({ text })),
    );
    if (!isSent) draft.value = `${text} ${draft.value}`.trim();
  }

  return (
    <Form class="inline" onSubmit={send}>
      <Field label={say().message} text={draft} required isCompact />
      <button type="submit">{say().send}</button>
    </Form>
  );
}

export function Chat(): JSX.Element {
  const session = useSession();
  const { notes } = session;
  const messages = messagesIn(session);
  const lastSeq = messages.at(-1)?.seq;
  const log = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(false);

  useLayoutEffect(() => {
    if (isInterrupted) log.current?.parentElement?.querySelector("input")?.focus();
    return () => {
      isInterrupted = isTypingMessage();
      setTimeout(() => {
        isInterrupted = false;
      });
    };
  }, []);

  // The table's styles, not its code, decide whether the chat is on screen.
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setInView(!!seen.at(-1)?.isIntersecting));
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (isInView && lastSeq) notes.write({ readThrough: lastSeq });
  }, [isInView, lastSeq]);

  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it */}
      <div ref={log} role="log" tabIndex={0} aria-label={say().messages}>
        <div>
          {messages.length === 0 && <p class="hint">{say().none}</p>}
          {messages.map(({ seq, message }) => (
            <p key={seq}>
              <Sender playerId={message.playerId} /> <bdi translate={false}>{message.text}</bdi>
            </p>
          ))}
        </div>
      </div>
      <Composer />
    </div>
  );
}
