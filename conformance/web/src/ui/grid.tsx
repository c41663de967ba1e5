import type { JSX } from "preact";
import type { Chart } from "../engine/types";

/** One of the engine's tables. A wide one scrolls sideways under its first column. */
export function Grid({ table }: { table: Chart }): JSX.Element {
  const isFigures = (at: number): boolean => table.rows.some((row) => row[at]?.figure);
  return (
    <section class="card">
      <h2>{table.title}</h2>
      <div class="grid" tabIndex={0} role="group" aria-label={table.title}>
        <table>
          <thead>
            <tr>
              {table.columns.map((column, at) => (
                <th scope="col" class={isFigures(at) ? "figure" : undefined}>
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row) => (
              <tr>
                {row.map(({ text }, at) =>
                  at === 0 ? <th scope="row">{text}</th> : <td class={isFigures(at) ? "figure" : undefined}>{text}</td>,
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
