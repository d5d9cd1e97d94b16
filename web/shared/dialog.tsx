import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { texts } from "./language";
import { Problem } from "./notice";

const say = () => texts().shared.dialog;

/** For when the player must see what is behind them. */
export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

interface DialogProps {
  readonly title: string;
  /** Follows the title on the button. */
  readonly badge?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function Dialog({ title, badge, children }: DialogProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {title}
        {badge}
      </button>
      {isOpen && (
        <OpenDialog title={title} onClose={() => setOpen(false)}>
          {children}
        </OpenDialog>
      )}
    </>
  );
}

interface OpenDialogProps {
  readonly title: string;
  readonly class?: string;
  /** Stays in view with the title, while the rest scrolls. */
  readonly head?: ComponentChildren;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** The browser minds the focus and the Escape key. */
export function OpenDialog({
  title,
  head,
  onClose,
  children,
  ...props
}: OpenDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={`card ${props.class ?? ""}`} aria-label={title} onClose={onClose}>
      <div class="dialog-head">
        <div class="row spread">
          <h2>{title}</h2>
          <button type="button" class="quiet" onClick={closeDialogs}>
            {say().close}
          </button>
        </div>
        {head}
        <Problem />
      </div>
      {children}
    </dialog>
  );
}
