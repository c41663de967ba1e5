// The verdict, large and small.

import { Ban, Check, CircleHelp, PencilLine, X, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import type { DrawnStep, Told } from "../engine/types";
import { useIcon } from "../ui/buttons";
import { capital } from "../words/names";
import { Prose } from "../words/prose";
import { useTable } from "./context";

/** A step or a position that is half built has no verdict yet. */
export type Standing = Told["verdict"] | "unfinished";

const ICONS: Record<Standing, LucideIcon> = {
  legal: Check,
  illegal: X,
  undecided: CircleHelp,
  invalid: Ban,
  unfinished: PencilLine,
};

export const standing = (step: DrawnStep | undefined): Standing => step?.ruling?.verdict ?? "unfinished";

/** The verdict in words. It is conditional while it rests on a fact that nobody has given. */
export function verdictOf(step: DrawnStep | undefined): string {
  const assumes = step?.ruling?.verdict !== "undecided" && step?.ruling?.["rests-on"].some(({ question }) => question);
  return `${capital(standing(step))}${assumes ? ", on an assumption" : ""}`;
}

export function Mark({ of, size = 14 }: { of: Standing; size?: number }): JSX.Element {
  return (
    <span class={`mark ${of}`} role="img" aria-label={capital(of)}>
      {useIcon(ICONS[of], size, 3)}
    </span>
  );
}

/** The engine's words, with the pieces on this table picked out. */
export function Said({ text }: { text: string }): JSX.Element {
  const table = useTable();
  return <Prose game={table.game} text={text} names={table.allNames.value} />;
}

/** The ruling in a line, for wherever a form covers it. */
export function VerdictStrip(): JSX.Element | null {
  const { step, drawing } = useTable();
  const [why] = [
    ...drawing.faults.filter((flaw) => !flaw.missing),
    ...(step?.ruling?.needs ?? []),
    ...(step?.ruling?.points ?? []),
  ];
  if (!step?.ruling && !why) return null;
  return (
    <p class={`strip ${standing(step)}`} role="status">
      <span>
        <strong>{verdictOf(step)}.</strong> {why && <Said text={why.message} />}
      </span>
    </p>
  );
}
