// What a piece may do, and why it may not do the rest.

import type { JSX } from "preact";
import { own } from "../data/json";
import { ruling } from "../engine/client";
import type { Choice } from "../engine/types";
import type { Piece } from "../games/guide";
import { useLoaded } from "../ui/loaded";
import { useTable } from "./context";
import { said } from "./template";
import { Mark, Said } from "./verdict";

/** The chosen piece's moves in the scene in view, once they are known. */
export function useChoices(piece: Piece | undefined): Choice[] | undefined {
  const table = useTable();
  const { played, scene, drawing } = table;
  const { subject: kind, isSide } = (piece && own(table.guide.pieces, piece.kind)) ?? {};
  const { value, isStale } = useLoaded(async () => {
    if (!piece || !kind || !scene) return [];
    const whose = isSide ? { side: piece.name } : { subject: { [kind]: piece.name } };
    return (await ruling.call("choices", { source: table.file.now.peek().text, after: played, ...whose })).choices;
  }, [kind, piece?.name, played, drawing]);
  return isStale ? undefined : (value ?? []);
}

function Row({ choice }: { choice: Choice }): JSX.Element {
  const table = useTable();
  const { verdict, needs, points } = choice.ruling;
  const why = verdict === "legal" ? undefined : (needs[0] ?? points[0]);
  return (
    <button onClick={() => table.play(choice.step)}>
      <span class="words">
        {said(table, choice.step)}
        {why && (
          <small>
            <Said text={why.message} />
          </small>
        )}
      </span>
      <Mark of={verdict} />
    </button>
  );
}

export function Choices({ choices }: { choices: Choice[] | undefined }): JSX.Element {
  const table = useTable();
  if (!choices) return <p class="muted">Working it out…</p>;
  if (choices.length === 0)
    return (
      <p class="muted">
        No move is listed for it at this point of play. To hear why a move is refused, enter it as a step.
      </p>
    );
  const verbs = [...new Set(choices.map((choice) => table.verb(choice.step)))];
  return (
    <div class="choices">
      <p class="muted">
        {table.triesInstead
          ? "Tap one to try it in place of the move in dispute."
          : "Tap one to make it the next step."}
      </p>
      {verbs.map((verb) => {
        const group = choices.filter((choice) => table.verb(choice.step) === verb);
        const rows = group.map((choice) => <Row key={choice.order} choice={choice} />);
        const allowed = group.filter((choice) => choice.ruling.verdict === "legal").length;
        return group.length <= 2 ? (
          rows
        ) : (
          <details class="nest" key={verb?.id}>
            <summary>
              <b>{verb?.label}</b>{" "}
              <span>
                {allowed} of {group.length} allowed
              </span>
            </summary>
            {rows}
          </details>
        );
      })}
    </div>
  );
}
