import type { ComponentChildren, JSX } from "preact";

interface FormProps {
  readonly class?: string;
  readonly onSubmit: (fields: FormData) => void;
  readonly children: ComponentChildren;
}

/** Safari sends the Enter that confirms an input method's text after composing, as key code 229. */
const COMPOSING = 229;

/** A form that the Enter of an input method, such as zhuyin, never submits. */
export function Form({ onSubmit, ...props }: FormProps): JSX.Element {
  return (
    <form
      {...props}
      onKeyDown={(event) => {
        const isComposing = event.isComposing || event.keyCode === COMPOSING;
        if (event.key === "Enter" && isComposing) event.preventDefault();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    />
  );
}
