// A question that must be answered before something is done.

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { Dialog } from "./dialog";
import { hush } from "./notices";

interface Asked {
  title: string;
  body: ComponentChildren;
  yes: string;
  answer: (isYes: boolean) => void;
}

export const asked = signal<Asked>();

/** Whether the referee agrees. `yes` names the act, as in "Change the past". */
export function confirm(title: string, body: ComponentChildren, yes: string): Promise<boolean> {
  asked.peek()?.answer(false);
  hush();
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      asked.value = undefined;
      resolve(isYes);
    };
    asked.value = { title, body, yes, answer };
  });
}

export function Confirmation(): JSX.Element | null {
  const now = asked.value;
  if (!now) return null;
  return (
    <Dialog
      title={now.title}
      action={{ label: now.yes, run: () => now.answer(true) }}
      onClose={() => now.answer(false)}
    >
      {now.body}
    </Dialog>
  );
}
