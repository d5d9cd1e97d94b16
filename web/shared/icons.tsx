import type { JSX } from "preact";

const DRAWINGS = {
  question: (
    <>
      <path
        fill="#fff"
        d="M24 4C12 4 4 11 4 21c0 6 3 10 8 13l-3 10 12-6h3c12 0 20-7 20-17S36 4 24 4z"
      />
      <path fill="none" stroke-width="4" d="M18 17c0-8 13-8 13 0 0 4-7 4-7 8m0 6v.2" />
    </>
  ),
  gem: (
    <>
      <path fill="#5fd0e6" d="M13 8h22l10 12-21 23L3 20z" />
      <path
        fill="#c9f5fb"
        stroke-width="1.5"
        d="M3 20h42M13 8l3 12 8-12 8 12 3-12M16 20l8 23 8-23"
      />
    </>
  ),
  dragon: (
    <>
      <path fill="#f5bd3c" d="M15 16 9 3l14 9zM9 25l-7-4 9-3zM7 35l-6-3 7-5z" />
      <path
        fill="#5cb85f"
        d="M8 45c-3-14-1-28 10-33 5-2 10-1 13 3l8 1c2-3 6-1 6 3v5H28l12 7c-3 5-10 5-16 1-1 5 1 9 4 13z"
      />
      <path fill="#fff" stroke-width="1.5" d="m33 24 2 4 2-4 2 4 2-4" />
      <path stroke-width="4" d="M23 18v.5" />
    </>
  ),
  dwarf: (
    <>
      <path fill="#fff" d="M10 24c-2 12 6 18 14 22 8-4 16-10 14-22z" />
      <path fill="#d9502e" d="M8 25C12 14 18 4 33 2c-1 8 5 14 7 23-10-3-22-3-32 0z" />
      <ellipse fill="#f7b896" cx="24" cy="27" rx="5.5" ry="4.5" />
    </>
  ),
  lightning: <path fill="#ffd84a" d="M29 2 8 28h13l-4 18 23-28H26z" />,
  arrow: (
    <>
      <path fill="none" stroke-width="4" d="M10 38 36 12" />
      <path fill="#d9502e" d="m28 20 1-10 8-7 1 7 7 1-7 8z" />
      <path fill="#ddd" d="m3 45 4-13 9 9z" />
    </>
  ),
};

/** With a `label` it is read aloud; without, it only adorns the text beside it. */
export function Icon({
  name,
  label,
}: {
  name: keyof typeof DRAWINGS;
  label?: string;
}): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 48 48" role="img" aria-label={label} aria-hidden={!label}>
      {DRAWINGS[name]}
    </svg>
  );
}

/** Each face's pips, as places in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ value }: { value: number }): JSX.Element {
  return (
    <svg class="icon die" viewBox="0 0 48 48" role="img" aria-label={String(value)}>
      <rect fill="#fff" x="3" y="3" width="42" height="42" rx="9" />
      {PIPS[value - 1]?.map((pip) => (
        <circle key={pip} cx={14 + (pip % 3) * 10} cy={14 + Math.floor(pip / 3) * 10} r="2.5" />
      ))}
    </svg>
  );
}
