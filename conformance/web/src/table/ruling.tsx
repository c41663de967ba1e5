// The ruling on the step in view: the verdict, why, what it asks, and what it rests on.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { books, clauseOf } from "../data/books";
import type { DrawnStep, Need, Told } from "../engine/types";
import { FormAt } from "../forms/at";
import { href } from "../route";
import { capital, clauseName } from "../words/names";
import { Prose, plain } from "../words/prose";
import { useTable } from "./context";
import { Flaws, StepFlaws } from "./flaws";
import { Reading } from "./readings";
import { Mark, Said, standing } from "./verdict";

/** A question stays once it is answered, so that the answer can be changed. */
function Questions({ needs }: { needs: Need[] }): JSX.Element {
  const { game } = useTable();
  const asked = useRef(new Map<string, Need>()).current;
  for (const need of needs) asked.set(need.key, need);
  return (
    <>
      {[...asked.values()].map(({ key, path, message }) => (
        <div class="question" key={key}>
          <h3>{needs.some((need) => need.key === key) ? "Tell us" : "You told us"}</h3>
          <p>
            <Said text={message} />
          </p>
          <FormAt path={path} label={capital(plain(game, message))} />
        </div>
      ))}
    </>
  );
}

function Grounds({ step, ruling }: { step: DrawnStep; ruling: Told }): JSX.Element {
  const { game } = useTable();
  const others = step["turns-on"];
  const readings = books[game].catalogue.switches.filter(({ id }) => others.some((other) => other.reading === id));
  return (
    <>
      {ruling["rests-on"].map((basis) => (
        <p class="basis">
          <Said text={basis.sentence} />
        </p>
      ))}
      {readings.length > 0 && (
        <div class="ground">
          <h3>This turns on how the sheet is read</h3>
          {readings.map((reading) => (
            <Reading key={reading.id} reading={reading} others={others} />
          ))}
        </div>
      )}
      {ruling.cites.length > 0 && (
        <div class="ground">
          <h3>The sheet, in our words</h3>
          {ruling.cites.map((id) => (
            <p key={id}>
              <a class="cite" href={href("clause", game, id)}>
                {clauseName(game, id)}
              </a>{" "}
              <Prose game={game} text={clauseOf(game, id)?.summary ?? ""} />
            </p>
          ))}
        </div>
      )}
    </>
  );
}

export function Ruling(): JSX.Element | null {
  const table = useTable();
  const { step, drawing, game } = table;
  const ruling = step?.ruling;
  if (!step && drawing.faults.length === 0) return null;
  const points = ruling?.verdict === "undecided" ? [] : (ruling?.points ?? []);
  const isOld = ["slow", "stopped"].includes(table.file.state.value);
  return (
    <section class={`card ruling ${standing(step)}`} aria-label="The ruling" hidden={isOld}>
      <div aria-live="polite">
        <div class="verdict">
          <span aria-hidden="true">
            <Mark of={standing(step)} size={20} />
          </span>
          <h2>{capital(standing(step))}</h2>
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
      {step && <Questions key={`${step.number} ${table.verb(step.action)?.id ?? ""}`} needs={ruling?.needs ?? []} />}
      {step && ruling && <Grounds step={step} ruling={ruling} />}
    </section>
  );
}
