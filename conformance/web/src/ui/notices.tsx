// Passing messages at the foot of the screen.

import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { explain } from "../engine/client";
import { Stopped } from "../engine/lane";
import { Prose } from "../words/prose";
import { IconButton } from "./buttons";
import { layers, type Layer } from "./layers";
import { holdPressed } from "./taps";

export interface Action {
  label: string;
  run: () => void;
}

interface Notice {
  text: string;
  isTrouble?: boolean;
  action?: Action | undefined;
}

const SHOWN_MS = 6000;
const notice = signal<Notice>();

/** Says something in passing. The function returned takes it back. */
export function tell(text: string, action?: Action): () => void {
  const told = (notice.value = { text, action });
  const withdraw = (): void => {
    if (notice.peek() === told) notice.value = undefined;
  };
  setTimeout(withdraw, action ? 2 * SHOWN_MS : SHOWN_MS);
  return withdraw;
}

/** Takes back a passing message, which would cover what comes next. */
export function hush(): void {
  if (!notice.peek()?.isTrouble) notice.value = undefined;
}

/**
 * Runs something whose failure the referee must hear of. That message stays until it is dismissed.
 * The control that began it takes no other tap meanwhile.
 */
export function attempt(failure: string, work: () => Promise<unknown>): void {
  if (notice.peek()?.isTrouble) notice.value = undefined;
  holdPressed(
    work().catch((error: unknown) => {
      if (!(error instanceof Stopped)) notice.value = { text: `${failure}: ${explain(error)}`, isTrouble: true };
    }),
  );
}

/** A dialog hides all that is outside it, so the notice is shown `within` the topmost. */
export function Notices({ within }: { within?: Layer }): JSX.Element {
  const now = layers.value.findLast((layer) => layer.isModal) === within ? notice.value : undefined;
  const dismiss = (): void => void (notice.value = undefined);
  const act = (): void => {
    dismiss();
    now?.action?.run();
  };
  return (
    <div class="notices" role="status">
      {now && (
        <div class={now.isTrouble ? "notice trouble" : "notice"}>
          <p>
            <Prose game="main" text={now.text} />
          </p>
          {now.action && (
            <button class="quiet" onClick={act}>
              {now.action.label}
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
