// A second tap neither acts twice nor lands on whatever has moved under the finger.
// A control that is meant to be tapped in a run, such as a stepper, has `data-repeats`.

import { commitTyping } from "./typing";

const SECOND_TAP_MS = 450;
const NEAR_PX = 32;

const working = new Set<Element>();
/** The control whose click is being handled. */
let pressed: Element | undefined;

const controlOf = ({ target }: Event): Element | undefined =>
  target instanceof Element ? (target.closest("button, a, summary, input, label, [role=button]") ?? target) : undefined;

/** Makes the control that was just pressed deaf until the work that it began is done. */
export function holdPressed(work: Promise<unknown>): void {
  const control = pressed;
  if (!control || control.matches("[data-repeats]")) return;
  working.add(control);
  const release = (): void => void working.delete(control);
  work.then(release, release);
}

export function guardTaps(): void {
  let first: { event: MouseEvent; control: Element } | undefined;
  let isSecond = false;
  const down = (event: PointerEvent): void => {
    const control = controlOf(event);
    isSecond =
      first !== undefined &&
      event.timeStamp - first.event.timeStamp < SECOND_TAP_MS &&
      Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) < NEAR_PX &&
      !(control === first.control && control.matches("[data-repeats], input, textarea, p"));
  };
  const click = (event: MouseEvent): void => {
    const control = controlOf(event);
    if (!control) return;
    // A click from a keyboard or a screen reader has no count.
    if ((isSecond && event.detail > 0) || working.has(control)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    if (event.detail > 0) first = { event, control };
    if (control !== document.activeElement || !control.matches("input, textarea")) commitTyping();
    pressed = control;
    setTimeout(() => (pressed = undefined));
  };
  addEventListener("pointerdown", down, true);
  // This is what would put the cursor in a field, or open a list.
  addEventListener("mousedown", (event) => isSecond && event.preventDefault(), true);
  addEventListener("click", click, true);
}
