import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLayer } from "./layers";
import { Notices, type Action } from "./notices";

interface Props {
  title: string;
  onClose: () => void;
  /** What stays in view under the title while the rest scrolls. */
  banner?: ComponentChildren;
  /** What it is for, if closing it does nothing. */
  action?: Action;
  children: ComponentChildren;
}

/** A modal dialog, which on a phone rises from the foot of the screen. It is open while it is rendered. */
export function Dialog({ title, onClose, banner, action, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const layer = useLayer(onClose, true);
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
      onCancel={(event) => event.target === dialog.current && layer.close()}
      onClick={(event) => event.target === dialog.current && !action && onClose()}
    >
      <div class="panel-head">
        <h2>{title}</h2>
        {action && (
          <button class="quiet" onClick={onClose}>
            Cancel
          </button>
        )}
        <button class="primary" onClick={action?.run ?? onClose}>
          {action?.label ?? "Done"}
        </button>
      </div>
      {banner}
      <div class="panel-body">{children}</div>
      <Notices within={layer} />
    </dialog>
  );
}
