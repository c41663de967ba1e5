// The picture, with where play stands and which moment it shows.

import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { Toggles } from "../ui/buttons";
import { useTable } from "./context";
import type { View } from "./table";
import { Prose } from "../words/prose";

export function Board(): JSX.Element {
  const table = useTable();
  const { Picture } = table.guide;
  const views = [
    ...(table.playedBy("before") > 0 || table.view.value === "start" ? [{ value: "start", label: "Start" }] : []),
    { value: "before", label: "Before" },
    { value: "after", label: "After" },
  ];
  const moment = table.scene?.moment ?? "The turn";
  return (
    <section class="board" aria-label="The table">
      <div class="board-head">
        <button class="moment" onClick={() => table.choose({ kind: "turn", name: "" })}>
          <span>
            <Prose game={table.game} text={moment} names={table.allNames.value} bare />
          </span>
          <Pencil size={14} />
        </button>
        {table.step && (
          <Toggles
            look="tabs"
            label="The moment shown"
            options={views}
            chosen={table.view.value}
            onPick={(view) => (table.view.value = view as View)}
          />
        )}
      </div>
      <Picture />
    </section>
  );
}
