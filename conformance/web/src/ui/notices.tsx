// Passing messages at the foot of the screen.

import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { explain } from "../engine/client";
import { Stopped } from "../engine/lane";
import { Prose } from "../words/prose";
import { IconButton } from "./buttons";

interface Notice {
  text: string;
  isTrouble?: boolean;
  undo?: (() => void) | undefined;
}

const SHOWN_MS = 6000;
const notice = signal<Notice>();

export function tell(text: string, undo?: () => void): void {
  const told = (notice.value = { text, undo });
  setTimeout(() => {
    if (notice.value === told) notice.value = undefined;
  }, SHOWN_MS);
}

/** Runs something whose failure the referee must hear of. That message stays until it is dismissed. */
export function attempt(failure: string, work: () => Promise<unknown>): void {
  if (notice.peek()?.isTrouble) notice.value = undefined;
  work().catch((error: unknown) => {
    if (!(error instanceof Stopped)) notice.value = { text: `${failure}: ${explain(error)}`, isTrouble: true };
  });
}

export function Notices(): JSX.Element {
  const now = notice.value;
  const dismiss = (): void => void (notice.value = undefined);
  return (
    <div class="notices" role="status">
      {now && (
        <div class={now.isTrouble ? "notice trouble" : "notice"}>
          <p>
            <Prose game="main" text={now.text} />
          </p>
          {now.undo && (
            <button
              class="quiet"
              onClick={() => {
                now.undo?.();
                dismiss();
              }}
            >
              Undo
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
