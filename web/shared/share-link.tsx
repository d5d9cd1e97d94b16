import "./share-link.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLoaded } from "./hooks";
import { texts } from "./language";

const say = () => texts().shared.shareLink;

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const uqr = useLoaded(() => import("uqr"));
  const { data, size } = uqr?.encode(text, { border: 3 }) ?? { data: [], size: 1 };
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** A link for another device, to scan or to copy. */
export function ShareLink({ link, label }: { link: string; label: string }): JSX.Element {
  return (
    <>
      <QrCode text={link} label={say().qr(label)} />
      {LOOPBACK.includes(location.hostname) && <p class="hint">{say().local}</p>}
      <Copyable text={link} label={label} />
    </>
  );
}

export function Copyable({ text, label }: { text: string; label: string }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopied(text);
  }
  return (
    <div class="inline">
      <input
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      {/* A page served over plain HTTP has no clipboard. */}
      {navigator.clipboard && (
        <button type="button" onClick={copy}>
          {copied === text ? say().copied : say().copy}
        </button>
      )}
    </div>
  );
}
