// A surrender that the moderator enters, with each victor's term.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tell } from "../ui/notices";
import { capital, spoken } from "../words/names";
import { armyOf, enter, powerOf, type StageProps } from "./desk";
import { Act, Field, optionsOf, Pick, Several } from "./parts";

interface Claim {
  term?: string;
  names?: string[];
  units?: Record<string, string>;
}

export function Surrender({ session, desk }: StageProps): JSX.Element {
  const [by, setBy] = useState("");
  const [kind, setKind] = useState("");
  const [chosen, setChosen] = useState<string[]>([]);
  const [claims, setClaims] = useState<Record<string, Claim>>({});
  const loser = powerOf(desk, by);
  const victors = loser?.enemies.filter((nation) => chosen.includes(nation)) ?? [];
  const terms = desk.terms.filter((term) => term.kind === kind);
  const takes = (victor: string): string | null | undefined =>
    terms.find(({ term }) => term === claims[victor]?.term)?.takes;
  const lands = Object.entries(desk.territories).flatMap(([name, { nation }]) => (nation === by ? name : []));
  const ships = loser?.forces.flatMap((force) => (force.kind === "fort" ? [] : force.pieces)) ?? [];
  const save = async (): Promise<void> => {
    const fields = victors.flatMap((victor, at): [string, string | string[] | undefined][] => {
      const { term, names = [], units = {} } = claims[victor] ?? {};
      const lost = Object.entries(units).flatMap(([unit, count]) =>
        Array.from({ length: Math.min(Number(count), 99) }, () => unit),
      );
      return [
        [`to.${at + 1}.victor`, victor],
        [`to.${at + 1}.term`, term],
        [`to.${at + 1}.${takes(victor) ?? "ships"}`, [...names.map((name) => name.trim()), ...lost]],
      ];
    });
    await enter(session, "the surrender", "surrender", { by, kind, ...Object.fromEntries(fields) });
    tell(`${capital(by)} has surrendered`);
    setBy("");
    setClaims({});
  };
  const claim = (victor: string): JSX.Element => {
    const { term, names = [], units = {} } = claims[victor] ?? {};
    const set = (next: Claim): void => setClaims({ ...claims, [victor]: { term: term ?? "", ...next } });
    const [taken, label] = [takes(victor), `${capital(victor)} names`];
    const options = terms.map(({ term, words }) => ({ value: term, label: `${term.toUpperCase()}: ${words}` }));
    return (
      <div key={victor} class="results">
        <Pick
          label={`${capital(victor)}’s term`}
          none="No term"
          options={options}
          value={term}
          onPick={(term) => set({ term })}
        />
        {taken === "territories" && lands.length === 0 && (
          <Field label={label} value={names.join(",")} onInput={(typed) => set({ names: typed.split(",") })} />
        )}
        <Several
          label={label}
          options={optionsOf(taken === "ships" ? ships : taken === "territories" ? lands : [])}
          chosen={names}
          onChange={(names) => set({ names })}
        />
        <div class="remnants">
          {armyOf(taken === "units" ? loser : undefined).map(([unit]) => (
            <Field
              isNumber
              label={spoken(unit)}
              value={units[unit]}
              onInput={(count) => set({ units: { ...units, [unit]: count } })}
            />
          ))}
        </div>
      </div>
    );
  };
  const atWar = desk.powers.flatMap(({ nation, enemies }) => (enemies.length > 0 ? nation : []));
  if (atWar.length === 0) return <p class="muted">Nobody is at war.</p>;
  const pickLoser = (nation: string): void => {
    setBy(nation);
    setChosen(powerOf(desk, nation)?.enemies ?? []);
    setClaims({});
  };
  return (
    <>
      <div class="remnants">
        <Pick label="Who surrenders" options={optionsOf(atWar)} value={by} onPick={pickLoser} />
        <Pick
          label="Kind"
          options={optionsOf([...new Set(desk.terms.map((term) => term.kind))])}
          value={kind}
          onPick={setKind}
        />
      </div>
      <Several label="To" options={optionsOf(loser?.enemies ?? [])} chosen={chosen} onChange={setChosen} />
      {kind && victors.map(claim)}
      <Act isPrimary label="Enter the surrender" disabled={!kind || victors.length === 0} work={save} />
    </>
  );
}
