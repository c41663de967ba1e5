// One counter, as it is printed: a silhouette and its strength.

import type { JSX } from "preact";
import { sideOf, type Unit } from "./scene";

const HULL = "M-11 1h22l-4 5h-14z";
const SILHOUETTES: Record<string, string> = {
  land: "M-9-9h18v13h-18zM-9-9l18 13M9-9l-18 13",
  "deep-draft": `${HULL}M-9-1v-7h5v7zM-2.5-1v-11h5v11zM4-1v-8h5v8z`,
  "shallow-sail": `${HULL}M-1-1v-11l9 11zM-3-1v-8l-5 8z`,
  oared: "M-12-2h24l-4 4h-16zM-3-4v-8l8 8zM-7 2l-2 4h1l2-4zM-2 2l-2 4h1l2-4zM3 2l-2 4h1l2-4zM8 2l-2 4h1l2-4z",
  barge: "M-11-2h22l-2 7h-18zM-6-4v-4h12v4z",
};

/** The troops that a ship carries, as a tag on its corner. */
export function Cargo({ unit }: { unit: Unit }): JSX.Element {
  return (
    <g class={`counter cargo ${sideOf(unit)}`}>
      <rect x={-11} y={-8} width={22} height={16} rx={8} />
      <text y={4}>{[unit.strength].flat()[0] ?? "?"}</text>
    </g>
  );
}

export function Counter({ unit }: { unit: Unit }): JSX.Element {
  return (
    <g class={`counter ${sideOf(unit)}`}>
      <rect x={-19} y={-19} width={38} height={38} rx={5} />
      <path
        class={unit.kind === "land" ? "outline" : undefined}
        d={SILHOUETTES[unit.kind ?? ""]}
        transform="translate(0 -3)"
      />
      <text y={15}>{[unit.strength].flat()[0] ?? "?"}</text>
    </g>
  );
}
