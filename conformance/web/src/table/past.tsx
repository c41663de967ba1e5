// What a change to the past does to the rest of a game.

import type { JSX } from "preact";
import { ruling } from "../engine/client";
import type { Compared } from "../engine/types";
import { confirm } from "../ui/confirm";
import { useLoaded } from "../ui/loaded";
import { counted } from "../words/names";
import { Prose } from "../words/prose";
import { useTable } from "./context";
import type { Table } from "./table";

const MOST_LISTED = 8;

function Changes({ table, compared: { rulings, changes } }: { table: Table; compared: Compared }): JSX.Element {
  const said = (text: string): JSX.Element => <Prose game={table.game} text={text} names={table.allNames.value} />;
  const more = (all: unknown[]): JSX.Element | false =>
    all.length > MOST_LISTED && <li>And {all.length - MOST_LISTED} more.</li>;
  return (
    <>
      <ul class="points">
        {rulings
          .toSorted((one, other) => Number(other.broken) - Number(one.broken))
          .slice(0, MOST_LISTED)
          .map(({ step, broken, was, now }) => (
            <li key={step}>
              <b class={broken ? "danger" : undefined}>
                Step {step}
                {broken ? " is no longer legal, and now does nothing." : ":"}
              </b>{" "}
              {said(now)} <small>It was: {said(was)}</small>
            </li>
          ))}
        {more(rulings)}
      </ul>
      <h3>{changes.length ? "The final position changes" : "The final position is unchanged"}</h3>
      <ul class="points">
        {changes.slice(0, MOST_LISTED).map((change) => (
          <li>{said(change)}</li>
        ))}
        {more(changes)}
      </ul>
    </>
  );
}

/** Whether an edit to the start may stand. It is put to the referee if it changes any of the steps that are `played`. */
export async function mayChangePast(table: Table, was: string, source: string, played: number): Promise<boolean> {
  const compared = await ruling.call("compare", { was, source });
  if (compared.rulings.every(({ step }) => step > played)) return true;
  const body = (
    <>
      <p>That can be changed only from the start of the game, and then earlier steps come out differently.</p>
      <Changes table={table} compared={compared} />
    </>
  );
  return confirm("Change the past?", body, "Change it");
}

/** What the latest edit did beyond the step in view, if anything. */
function useConsequences(): Compared | undefined {
  const { file, drawing } = useTable();
  const was = file.state.value === "ruled" && drawing.steps.length > 1 ? file.before.value : undefined;
  const { text } = file.now.value;
  const { value, isStale } = useLoaded(
    async () => (was === undefined ? undefined : ruling.call("compare", { was, source: text })),
    [was, text],
  );
  if (isStale || !value) return undefined;
  const isPast = drawing.step < drawing.steps.length && value.changes.length > 0;
  return isPast || value.rulings.some(({ step }) => step !== drawing.step) ? value : undefined;
}

export function Consequences(): JSX.Element | null {
  const [table, compared] = [useTable(), useConsequences()];
  if (!compared) return null;
  const broken = compared.rulings.filter((each) => each.broken).length;
  return (
    <details
      class={`card nest past ${broken ? "illegal" : "undecided"}`}
      aria-label="What that changed"
      open={broken > 0}
    >
      <summary>
        <b>{broken ? `That leaves ${counted(broken, "step")} no longer legal` : "That changes the rest of the game"}</b>
      </summary>
      <Changes table={table} compared={compared} />
      <button class="quiet" onClick={() => table.file.undo()}>
        Undo that change
      </button>
    </details>
  );
}
