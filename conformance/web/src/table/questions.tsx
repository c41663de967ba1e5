// The facts that a ruling asks for or has assumed, each with the control that gives it.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { entries, same, type Path } from "../data/json";
import { fieldAt } from "../data/shape";
import type { Need, Told } from "../engine/types";
import { FormForAll } from "../forms/at";
import { capital, listed, named } from "../words/names";
import { useTable } from "./context";
import type { Table } from "./table";
import { Said } from "./verdict";
import { whereIs } from "./where";

type Asked = Need & { heading: string };

const isOfPiece = (path: Path): boolean => path[0] !== "step" && path.length > 3;

/** The same fact of several pieces is one question. */
const topicOf = ({ path, heading }: Asked): string => [heading, ...(isOfPiece(path) ? path.with(2, "") : path)].join();

/** The way to the piece that a fact is of, for an answer that the one control cannot give. */
function ToPiece({ table, path }: { table: Table; path: Path }): JSX.Element | null {
  const name = path[2] ?? "";
  const [kind, piece] = entries(table.guide.pieces).find(([, each]) => same(each.path(name), path.slice(0, 3))) ?? [];
  if (!kind || !piece) return null;
  return (
    <button class="quiet" onClick={() => table.choose({ kind, name })}>
      All about {piece.title(name)}
    </button>
  );
}

function Question({ group, onAnswer }: { group: Asked[]; onAnswer: (answered: Asked[]) => void }): JSX.Element | null {
  const table = useTable();
  const [first] = group;
  if (!first) return null;
  const isOpen = first.heading !== TOLD;
  const form = (some: Asked[], label: string): JSX.Element => (
    <div class="row" key={some[0]?.key}>
      <b>{capital(label)}</b>
      <FormForAll
        paths={some.map(({ path }) => path)}
        label={capital(label)}
        asked={{ isOpen, onAnswer: () => onAnswer(some) }}
      />
    </div>
  );
  const { shape, rest } = table.root(first.path);
  return (
    <div class="question">
      <h3>{first.heading}</h3>
      {isOpen && (
        <p>
          <Said text={first.message} />
          {group.length > 1 && ` Likewise for ${listed(group.slice(1).map(({ path }) => named(path[2] ?? "")))}.`}
        </p>
      )}
      {group.length === 1 ? (
        <>
          {form(group, whereIs(table, first.path))}
          {first.heading === ASSUMED && <ToPiece table={table} path={first.path} />}
        </>
      ) : (
        <>
          {form(group, `${fieldAt(shape, rest)?.label ?? "The same"}, for all ${group.length}`)}
          <details class="nest">
            <summary>They differ</summary>
            <div>{group.map((each) => form([each], whereIs(table, each.path)))}</div>
          </details>
        </>
      )}
    </div>
  );
}

const [NEEDED, ASSUMED, TOLD] = ["Tell us", "Assumed until you say", "You told us"];

/** A question that is answered here stays, so that the answer can be changed. */
export function Questions({ ruling }: { ruling: Told | null | undefined }): JSX.Element {
  const table = useTable();
  const answered = useRef(new Map<string, Asked>()).current;
  const assumed = ruling?.["rests-on"].flatMap(({ question }) => question ?? []) ?? [];
  const open = [
    ...(ruling?.needs ?? []).map((need) => ({ ...need, heading: NEEDED })),
    ...assumed.map((need) => ({ ...need, heading: ASSUMED })),
  ].filter(({ key }, at, all) => all.findIndex((each) => each.key === key) === at);
  const told = [...answered.values()]
    // A change to the table may have been put in before the step.
    .map((need) => (need.path[0] === "step" ? { ...need, path: need.path.with(1, String(table.drawing.step)) } : need))
    .filter(({ key, path }) => !open.some((need) => need.key === key) && table.value(path, "before") !== undefined);
  const all = [...told, ...open];
  const onAnswer = (some: Asked[]): void => some.forEach((need) => answered.set(need.key, { ...need, heading: TOLD }));
  const groups = [...new Set(all.map(topicOf))].map((topic) => all.filter((need) => topicOf(need) === topic));
  return (
    <>
      {groups.map((group) => (
        <Question key={group[0]?.key} group={group} onAnswer={onAnswer} />
      ))}
    </>
  );
}
