import type { ComponentChildren, JSX } from "preact";

/** The object replacement character. */
const GAP = "\ufffc";

interface FilledProps {
  readonly text: (gap: string) => string;
  readonly children: ComponentChildren;
}

/** A text with an element in it, wherever the language's word order puts it. */
export function Filled({ text, children }: FilledProps): JSX.Element {
  const [before, after] = text(GAP).split(GAP);
  return (
    <>
      {before}
      {children}
      {after}
    </>
  );
}
