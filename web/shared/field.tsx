import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

interface FieldProps {
  readonly label: string;
  readonly text: Signal<string>;
  readonly required?: boolean;
  readonly onEdit?: () => void;
}

/** A line of text that lives in a signal, and so outlasts the form that shows it. */
export function Field({ label, text, onEdit, ...input }: FieldProps): JSX.Element {
  return (
    <label>
      {label}
      <input
        {...input}
        dir="auto"
        autocomplete="off"
        value={text.value}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
          onEdit?.();
        }}
      />
    </label>
  );
}
