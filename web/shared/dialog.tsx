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

/** A button, and the dialog that it opens. The browser minds the focus and the Escape key. */
export function Dialog({ title, badge, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), [isOpen]);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {title}
        {badge}
      </button>
      {isOpen && (
        <dialog ref={dialog} class="card" aria-label={title} onClose={() => setOpen(false)}>
          <div class="dialog-head">
            <div class="row spread">
              <h2>{title}</h2>
              <button type="button" class="quiet" onClick={closeDialogs}>
                {say().close}
              </button>
            </div>
            <Problem />
          </div>
          {children}
        </dialog>
      )}
    </>
  );
}
