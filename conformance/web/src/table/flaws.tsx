// What a half-built position or step lacks, each with the control that mends it.

import type { JSX } from "preact";
import { isEmpty } from "../data/json";
import type { Flaw } from "../engine/types";
import { FormAt } from "../forms/at";
import { listed, lowered } from "../words/names";
import { useTable } from "./context";
import { Said } from "./verdict";
import { whereIs } from "./where";

export function Flaws({ flaws }: { flaws: Flaw[] }): JSX.Element {
  const table = useTable();
  return (
    <>
      {flaws.map(({ path, message, missing }) => {
        const [shape, where] = [table.shape(path), whereIs(table, path)];
        return (
          <div class="question" key={path.join() + message}>
            <p>
              {where && <b>{where}: </b>}
              {missing ? "still to be given." : <Said text={message} />}
            </p>
            {shape && path.length > (path[0] === "step" ? 2 : 1) && <FormAt path={path} label={where} />}
            {!shape && path.length > 1 && (
              <button class="quiet danger" onClick={() => table.file.edit([{ unset: path }])}>
                Remove that entry
              </button>
            )}
          </div>
        );
      })}
    </>
  );
}

/** A step's blanks are filled in its sentence, so they are only named here. */
export function StepFlaws({ flaws, action }: { flaws: Flaw[]; action: unknown }): JSX.Element {
  const table = useTable();
  const fields = table.fields(action);
  const blanks = table.verb(action)?.shape.fields.filter((field) => field.required && isEmpty(fields[field.key])) ?? [];
  if (blanks.length === 0) return <Flaws flaws={flaws} />;
  return <p>Still to choose in the sentence: {listed(blanks.map((field) => lowered(field.label)))}.</p>;
}
