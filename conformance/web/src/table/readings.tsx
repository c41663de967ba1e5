// Switching between the ways that a sheet can be read.

import type { JSX } from "preact";
import { books } from "../data/books";
import type { DrawnStep, Switch } from "../engine/types";
import { capital } from "../words/names";
import { useTable } from "./context";
import { Said } from "./verdict";

/** One open question. `others` is what the step in view would come to under each other answer. */
export function Reading({ reading, others = [] }: { reading: Switch; others?: DrawnStep["turns-on"] }): JSX.Element {
  const table = useTable();
  const path = ["readings", reading.id];
  const chosen = table.value(path) ?? reading.options[0]?.[0];
  return (
    <fieldset class="reading">
      <legend>
        <Said text={reading.question} />
      </legend>
      {reading.options.map(([option, meaning]) => {
        const other = others.find((each) => each.reading === reading.id && each.option === option);
        return (
          <label key={option}>
            <input type="radio" checked={option === chosen} onChange={() => table.put(path, option)} />
            <span>
              <Said text={meaning} />
              {other && other.verdict !== table.step?.ruling?.verdict && (
                <em class={`tag ${other.verdict}`}>{capital(other.verdict)}</em>
              )}
              {other && (
                <small>
                  <Said text={other.sentences.join(" ")} />
                </small>
              )}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

export function AllReadings(): JSX.Element {
  const { game, step } = useTable();
  return (
    <>
      <p class="muted">
        The sheet leaves these open. The first answer to each is the one that we take unless you say otherwise.
      </p>
      {books[game].catalogue.switches.map((reading) => (
        <Reading key={reading.id} reading={reading} others={step?.["turns-on"]} />
      ))}
    </>
  );
}
