// Who stands how with whom, and for how long.

import type { JSX } from "preact";
import { useTable } from "../../table/context";
import { listed, lowered, named, spoken } from "../../words/names";
import { nationsOf, positionOf, type Position } from "./scene";

interface Bond {
  kind: string;
  label: string;
  nations: (string | undefined)[];
  words?: string;
  from?: number | undefined;
  until?: number | undefined;
}

export function bondsOf(position: Position): Bond[] {
  const treaties = (key: "pacts" | "enforced-peace" | "alliance-bars", label: string): Bond[] =>
    (position[key] ?? []).map(({ between = [], until }) => ({ kind: key, label, nations: between, until }));
  return [
    ...(position.wars ?? []).map((nations) => ({ kind: "wars", label: "War", nations })),
    ...(position.alliances ?? []).map((nations) => ({ kind: "alliances", label: "Alliance", nations })),
    ...treaties("pacts", "Pact"),
    ...treaties("enforced-peace", "Enforced peace"),
    ...treaties("alliance-bars", "Bar on allying"),
    ...(position.tributes ?? []).map(({ payer = "", payee = "", percent = 0, from, until }) => ({
      kind: "tributes",
      label: `Tribute of ${percent}%`,
      nations: [payer, payee],
      words: `${named(payer)} to ${named(payee)}`,
      from,
      until,
    })),
    ...(position.bans ?? []).map(({ nation, on = "", from, until }) => ({
      kind: "bans",
      label: `Ban on ${lowered(spoken(on))}`,
      nations: [nation],
      from,
      until,
    })),
  ];
}

export const parties = (bond: Bond): string => bond.words ?? listed(bond.nations.map((nation) => named(nation ?? "")));

export function Treaties(): JSX.Element {
  const table = useTable();
  const nations = nationsOf(table);
  const bonds = bondsOf(positionOf(table)).filter((bond) => bond.nations.length === 2);
  const seat = (nation = ""): [number, number] => {
    const angle = (nations.indexOf(nation) / nations.length) * 2 * Math.PI;
    return [-125 * Math.cos(angle), -58 * Math.sin(angle)];
  };
  return (
    <div class="treaties">
      <svg viewBox="-170 -72 340 144" aria-hidden="true">
        {bonds.map(({ kind, nations: [one, other] }, at) => (
          <path
            class={`bond ${kind}`}
            d={`M${seat(one).join()}Q${(seat(one)[0] + seat(other)[0]) / 3},${(seat(one)[1] + seat(other)[1]) / 3 + (at % 3) * 12} ${seat(other).join()}`}
          />
        ))}
        {nations.map((name) => (
          <g class={`seat ${name}`} transform={`translate(${seat(name).join()})`}>
            <rect x={-38} y={-13} width={76} height={26} rx={13} />
            <text y={5}>{named(name)}</text>
          </g>
        ))}
      </svg>
      <ul>
        {bonds.map((bond) => (
          <li class={`bond ${bond.kind}`}>
            <b>{bond.label}</b> {parties(bond)}
          </li>
        ))}
        {bonds.length === 0 && <li>No wars, and no treaties.</li>}
      </ul>
    </div>
  );
}

const [LEAST_TURNS, MOST_TURNS] = [5, 10];

export function Timeline(): JSX.Element {
  const position = positionOf(useTable());
  const now = position.turn ?? 1;
  const orders = Object.entries(position.nations ?? {}).flatMap(([nation, { pending = [] }]) =>
    pending.map(({ item = "", count = 1 }): Bond => ({
      kind: "orders",
      label: `On order: ${count} × ${lowered(spoken(item))}`,
      nations: [nation],
      until: now,
    })),
  );
  const clocks = [...bondsOf(position), ...orders].flatMap((bond) =>
    bond.until === undefined ? [] : [{ ...bond, until: bond.until }],
  );
  const turns = Math.min(Math.max(LEAST_TURNS, ...clocks.map(({ until }) => until - now + 2)), MOST_TURNS);
  const column = (turn: number): number => Math.min(Math.max(turn - now, 0), turns - 1) + 1;
  return (
    <div class="timeline" style={{ gridTemplateColumns: `repeat(${turns}, 1fr)` }}>
      {Array.from({ length: turns }, (_, at) => (
        <small>{at ? now + at : `Turn ${now}`}</small>
      ))}
      {clocks.map((clock) => (
        <>
          <p>
            <b>{clock.label}</b> {parties(clock)}
            {clock.kind !== "orders" && `, through turn ${clock.until}`}
          </p>
          <div
            class={`span bond ${clock.kind}`}
            style={{ gridColumn: `${column(clock.from ?? now)} / ${column(clock.until) + 1}` }}
          />
        </>
      ))}
      {clocks.length === 0 && <p>No clock is running.</p>}
    </div>
  );
}
