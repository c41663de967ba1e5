// The ruling on the step in view: the verdict, why, what it asks, and what it rests on.

import type { JSX } from "preact";
import { books, clauseOf } from "../data/books";
import type { DrawnStep, Entry, GameId, Told } from "../engine/types";
import { href } from "../route";
import { clauseName } from "../words/names";
import { Prose } from "../words/prose";
import { useTable } from "./context";
import { Flaws, StepFlaws } from "./flaws";
import { Questions } from "./questions";
import { TableReading } from "./readings";
import { said } from "./template";
import { begin } from "./verbs";
import { Mark, Said, standing, verdictOf } from "./verdict";

export function Cites({ game, cites }: { game: GameId; cites: string[] }): JSX.Element | null {
  if (cites.length === 0) return null;
  return (
    <div class="ground">
      <h3>The sheet, in our words</h3>
      {cites.map((id) => (
        <p key={id}>
          <a class="cite" href={href("clause", game, id)}>
            {clauseName(game, id)}
          </a>{" "}
          <Prose game={game} text={clauseOf(game, id)?.summary ?? ""} />
        </p>
      ))}
    </div>
  );
}

/** The step that play now waits for, or the nearest legal ones to a step that is refused. */
function Onward({ step, ruling }: { step: DrawnStep; ruling: Told }): JSX.Element | null {
  const table = useTable();
  const isLast = ruling.verdict === "legal" && step.number === table.drawing.steps.length;
  const next = table.verb({ do: isLast && table.guide.awaits?.(table.positionAt("after")) });
  if (next) {
    return (
      <div class="question onward">
        <h3>Play now waits for</h3>
        {table.drawing.after?.awaited.map(({ message }) => (
          <p>
            <Said text={message} />
          </p>
        ))}
        <button class="primary" onClick={() => table.add(begin(table, next))}>
          {next.label}
        </button>
      </div>
    );
  }
  if (ruling.remedies.length === 0) return null;
  const take = (remedy: unknown): void =>
    table.file.edit([{ replace: step.number, step: remedy as Entry }], step.number, { label: "the remedy" });
  return (
    <div class="options remedies" role="group" aria-label="What would be legal">
      <h3>What would be legal</h3>
      {ruling.remedies.map((remedy) => (
        <button key={remedy.message} onClick={() => take(remedy.step)}>
          <Said text={remedy.message} />
        </button>
      ))}
    </div>
  );
}

function DecidedBy(): JSX.Element | null {
  const table = useTable();
  const { steps, "decided-by": numbers } = table.drawing;
  if (numbers.length === 0) return null;
  return (
    <div class="ground steps" role="group" aria-label="What came before">
      <h3>It follows from what came before</h3>
      {numbers.map((number) => (
        <button key={number} onClick={() => table.file.goTo(number)}>
          <span class="count">Step {number}</span> <span class="words">{said(table, steps[number - 1]?.action)}</span>
        </button>
      ))}
    </div>
  );
}

function Grounds({ step, ruling }: { step: DrawnStep; ruling: Told }): JSX.Element {
  const { game } = useTable();
  const readings = books[game].catalogue.switches.filter(({ id }) =>
    step["turns-on"].some((other) => other.reading === id),
  );
  return (
    <>
      <Onward step={step} ruling={ruling} />
      {ruling["rests-on"].map(
        (basis) =>
          !basis.question && (
            <p class="basis">
              <Said text={basis.sentence} />
            </p>
          ),
      )}
      {readings.length > 0 && (
        <div class="ground">
          <h3>This turns on how the sheet is read</h3>
          {readings.map((reading) => (
            <TableReading key={reading.id} reading={reading} />
          ))}
        </div>
      )}
      <DecidedBy />
      <Cites game={game} cites={ruling.cites} />
    </>
  );
}

export function Ruling(): JSX.Element | null {
  const table = useTable();
  const { step, drawing, game } = table;
  const ruling = step?.ruling;
  if (!step && drawing.faults.length === 0) return null;
  const points = ruling?.verdict === "undecided" ? [] : (ruling?.points ?? []);
  return (
    <section class={`card ruling ${standing(step)}`} aria-label="The ruling" hidden={table.file.isStalled.value}>
      <div aria-live="polite">
        <div class="verdict">
          <span aria-hidden="true">
            <Mark of={standing(step)} size={20} />
          </span>
          <h2>{verdictOf(step)}</h2>
          <p>{game !== "colony" && ruling?.cites.map((id) => clauseName(game, id)).join(", ")}</p>
        </div>
        <ul class="points">
          {points.map((point) => (
            <li>
              <Said text={point.message} />
            </li>
          ))}
          {ruling && points.length + ruling.needs.length === 0 && (
            <li>
              <Said text={ruling.sentences.join(" ")} />
            </li>
          )}
        </ul>
      </div>
      {drawing.faults.length > 0 && (
        <div class="ground">
          <p>Nothing can be ruled until the position is put right. All that you entered is kept.</p>
          <Flaws flaws={drawing.faults} />
        </div>
      )}
      {step && step.faults.length > 0 && (
        <div class="ground">
          <StepFlaws flaws={step.faults} action={step.action} />
        </div>
      )}
      {step && (
        <Questions key={`${drawing.steps.length - step.number} ${table.verb(step.action)?.id ?? ""}`} ruling={ruling} />
      )}
      {step && ruling && <Grounds step={step} ruling={ruling} />}
    </section>
  );
}
