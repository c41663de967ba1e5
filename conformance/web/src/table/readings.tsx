// Switching between the ways that a sheet can be read.

import type { JSX } from "preact";
import { books } from "../data/books";
import { textOf } from "../data/json";
import type { DrawnStep, Switch } from "../engine/types";
import { capital } from "../words/names";
import { Prose } from "../words/prose";
import { useScope, useTable } from "./context";

type Other = Pick<DrawnStep["turns-on"][number], "reading" | "option" | "sentences"> & { verdict?: string };

interface Props {
  reading: Switch;
  chosen: string;
  /** What would come of each other answer, with its verdict if that differs. */
  others: Other[];
  names?: string[];
  onPick: (option: string) => void;
}

/** One open question. */
export function Reading({ reading, chosen, others, names = [], onPick }: Props): JSX.Element {
  const { game } = useScope();
  const said = (text: string): JSX.Element => <Prose game={game} text={text} names={names} />;
  return (
    <fieldset class="reading">
      <legend>{said(reading.question)}</legend>
      {reading.options.map(([option, meaning], at) => {
        const other = others.find((each) => each.reading === reading.id && each.option === option);
        return (
          <label key={option}>
            <input type="radio" checked={chosen ? option === chosen : at === 0} onChange={() => onPick(option)} />
            <span>
              {said(meaning)}
              {other?.verdict && <em class={`tag ${other.verdict}`}>{capital(other.verdict)}</em>}
              {other && <small>{said(other.sentences.join(" "))}</small>}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

export function TableReading({ reading }: { reading: Switch }): JSX.Element {
  const table = useTable();
  const [path, step] = [["readings", reading.id], table.step];
  const others = (step?.["turns-on"] ?? []).map(({ verdict, ...other }) =>
    verdict === step?.ruling?.verdict ? other : { ...other, verdict },
  );
  const pick = (option: string): void => table.putAll([[path, option]], { label: "the change of reading" });
  return (
    <Reading {...{ reading, others }} chosen={textOf(table.value(path))} names={table.allNames.value} onPick={pick} />
  );
}

export function AllReadings(): JSX.Element {
  const { game } = useTable();
  return (
    <>
      <p class="muted">
        The sheet leaves these open. The first answer to each is the one that we take unless you say otherwise.
      </p>
      {books[game].catalogue.switches.map((reading) => (
        <TableReading key={reading.id} reading={reading} />
      ))}
    </>
  );
}
