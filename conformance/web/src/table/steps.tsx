// The game as a list of steps, and what stands open in it.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AddButton } from "../ui/buttons";
import { useTable } from "./context";
import { said } from "./template";
import { VerbPicker } from "./verbs";
import { Mark, Said, standing } from "./verdict";

/** How many steps are listed on each side of the one in view. */
const REACH = 15;
const FEW_DUTIES = 4;

const isPrinting = signal(false);
addEventListener("beforeprint", () => (isPrinting.value = true));
addEventListener("afterprint", () => (isPrinting.value = false));

export function Steps(): JSX.Element | null {
  const table = useTable();
  const [isAdding, setAdding] = useState(false);
  const { steps, step: now, changed } = table.drawing;
  if (steps.length === 0) return null;
  const [from, to] = isPrinting.value ? [0, steps.length] : [Math.max(now - 1 - REACH, 0), now + REACH];
  const isOneTurn = steps.every(({ turn }) => turn == null || turn === steps[0]?.turn);
  const goTo = (number: number): void => {
    table.file.goTo(number);
    if (matchMedia("(width < 56rem)").matches) scrollTo(0, 0);
  };
  return (
    <section class="card steps" aria-label="Steps">
      <h2>Steps</h2>
      {from > 0 && (
        <button class="quiet" onClick={() => table.file.goTo(1)}>
          Back to the first step
        </button>
      )}
      <ol start={from + 1}>
        {steps.slice(from, to).map((step, at, shown) => (
          <li key={step.number}>
            {!isOneTurn && step.turn != null && step.turn !== shown[at - 1]?.turn && (
              <h3>
                {table.guide.pieces.turn?.numbered ?? "Turn"} {step.turn}
              </h3>
            )}
            <button aria-current={step.number === now ? "step" : undefined} onClick={() => goTo(step.number)}>
              <span class="count">{step.number}</span>
              <span class="words">
                {said(table, step.action)}
                {step["dice-note"] && <small>{step["dice-note"]}</small>}
                {step.was.length > 0 && <small>Amended</small>}
                {changed.some((each) => each.step === step.number) && (
                  <small>The file records another ruling for this step</small>
                )}
              </span>
              <Mark of={standing(step)} />
            </button>
          </li>
        ))}
      </ol>
      {to < steps.length && (
        <button class="quiet" onClick={() => table.file.goTo(steps.length)}>
          On to the last step, {steps.length}
        </button>
      )}
      <AddButton onClick={() => setAdding(true)}>
        {now === steps.length ? "next step" : `a step after ${now}`}
      </AddButton>
      {isAdding && <VerbPicker onClose={() => setAdding(false)} />}
    </section>
  );
}

function Lines({
  title,
  lines,
  open,
}: {
  title: string;
  lines: { message: string }[];
  open?: boolean;
}): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <details class="card nest" open={open}>
      <summary>
        <b>{title}</b>
      </summary>
      <ul class="points">
        {lines.map(({ message }) => (
          <li>
            <Said text={message} />
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Outstanding(): JSX.Element {
  const { after, warnings, "taken-back": takenBack } = useTable().drawing;
  return (
    <>
      <Lines open title="Odd in this position" lines={warnings} />
      <Lines
        open={(after?.duties.length ?? 0) <= FEW_DUTIES}
        title="Still owed or running"
        lines={after?.duties ?? []}
      />
      <Lines title="Taken back" lines={takenBack.map(({ heading }) => ({ message: heading }))} />
    </>
  );
}
