import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  onClose: () => void;
  /** What stays in view under the title while the rest scrolls. */
  banner?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, which on a phone rises from the foot of the screen. It is open while it is rendered. */
export function Dialog({ title, onClose, banner, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="panel-head">
        <h2>{title}</h2>
        <button class="primary" onClick={onClose}>
          Done
        </button>
      </div>
      {banner}
      <div class="panel-body">{children}</div>
    </dialog>
  );
}
