// The game as it stands, and all that the moderator enters beside the mails and the battles.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Grid } from "../ui/grid";
import { tell } from "../ui/notices";
import { capital, named, pounds } from "../words/names";
import { Corrections } from "./corrections";
import { enter, nationsOf, type StageProps } from "./desk";
import { Act, Field, Fold, optionsOf, Pick, Several } from "./parts";
import { Players, Territories } from "./settings";
import { Surrender } from "./surrender";

function Adjustment({ session, desk }: StageProps): JSX.Element {
  const [form, setForm] = useState<Record<string, string>>({});
  const { nation, money, chips, reason, year } = form;
  const set = (key: string) => (value: string) => setForm({ ...form, [key]: value });
  const figure = (typed: string | undefined): number | undefined => Number(typed) || undefined;
  const save = async (fields: Parameters<typeof enter>[3]): Promise<void> => {
    await enter(session, "the adjustment", "adjust", fields);
    tell("The adjustment is entered");
    setForm({});
  };
  return (
    <>
      <Pick label="Nation" options={optionsOf(nationsOf(desk))} value={nation} onPick={set("nation")} />
      <div class="remnants">
        <Field isNumber label="Money to add" value={money} onInput={set("money")} />
        <Field isNumber label="Chips to add" value={chips} onInput={set("chips")} />
      </div>
      <Field label="Reason" value={reason} onInput={set("reason")} />
      <small>A minus sign takes away. Only that nation is told the reason.</small>
      <Act
        isPrimary
        label="Enter the adjustment"
        disabled={!nation || !reason}
        work={() => save({ nation, money: figure(money), chips: figure(chips), reason })}
      />
      <Field
        isNumber
        label={`The year of turn ${desk.turn}`}
        value={year ?? String(desk.year ?? "")}
        onInput={set("year")}
      />
      <Act
        label="Set the year"
        disabled={!year}
        work={() => save({ "set.year": figure(year), reason: "The year is set" })}
      />
    </>
  );
}

function News({ session }: StageProps): JSX.Element {
  const [text, setText] = useState("");
  const save = async (): Promise<void> => {
    await enter(session, "the news", "news", { text });
    tell("It will be in the gazette");
    setText("");
  };
  return (
    <>
      <Field label="What everyone is to read" value={text} onInput={setText} />
      <Act isPrimary label="Enter the news" disabled={!text.trim()} work={save} />
    </>
  );
}

const TREATIES = [
  { value: "form-alliance", label: "An alliance" },
  { value: "sign-pact", label: "A pact" },
  { value: "cancel-pact", label: "The end of a pact" },
  { value: "negotiate-peace", label: "Peace, with no terms" },
];

/** For one that no mail can make, as with a nation that has no player. */
function Treaty({ session, desk }: StageProps): JSX.Element {
  const [verb, setVerb] = useState("");
  const [between, setBetween] = useState<string[]>([]);
  const [turns, setTurns] = useState("");
  const isPact = verb === "sign-pact";
  const save = async (): Promise<void> => {
    await enter(session, "the treaty", verb, { between, turns: isPact ? Number(turns) : undefined });
    tell("The treaty is entered");
    setBetween([]);
  };
  return (
    <>
      <Pick label="Treaty" options={TREATIES} value={verb} onPick={setVerb} />
      <Several label="Between" options={optionsOf(nationsOf(desk))} chosen={between} onChange={setBetween} />
      {isPact && <Field isNumber label="Turns" value={turns} onInput={setTurns} />}
      <Act
        isPrimary
        label="Enter the treaty"
        disabled={!verb || between.length !== 2 || (isPact && !turns)}
        work={save}
      />
    </>
  );
}

function Repairs({ session, desk }: StageProps): JSX.Element {
  const [chosen, setChosen] = useState<string[]>([]);
  const damaged = desk.powers.flatMap(({ nation, damaged }) =>
    Object.entries(damaged).map(([value, lost]) => ({
      value,
      label: `${capital(nation)}: ${named(value.replace(`${nation}-`, ""))}, ${lost} CH lost`,
    })),
  );
  const ships = chosen.filter((name) => damaged.some(({ value }) => value === name));
  const save = async (): Promise<void> => {
    const whole = ships.map((name) => [`set.ships.${JSON.stringify(name)}.damage`, 0] as const);
    await enter(session, "the repairs", "adjust", { reason: "Ships are repaired", ...Object.fromEntries(whole) });
    tell("The repairs are entered");
    setChosen([]);
  };
  if (damaged.length === 0) return <p class="muted">No ship is damaged.</p>;
  return (
    <>
      <Several label="Repair in full" options={damaged} chosen={ships} onChange={setChosen} />
      <small>The charts print no price for this. If your rulebook has one, enter it under Money.</small>
      <Act isPrimary label="Enter the repairs" disabled={ships.length === 0} work={save} />
    </>
  );
}

const PARTS: [string, (props: StageProps) => JSX.Element][] = [
  ["A surrender", Surrender],
  ["A treaty", Treaty],
  ["Repairs to ships", Repairs],
  ["Money, chips and the year", Adjustment],
  ["News for the gazette", News],
  ["Corrections", Corrections],
  ["Territories", Territories],
  ["Name and addresses", Players],
];

export function GameStage(props: StageProps): JSX.Element {
  const { powers, relations } = props.desk;
  const rows = powers.map(({ nation, treasury, chips, points, spaces }) =>
    [capital(nation), pounds(treasury), chips, points, spaces].map((text, at) => ({
      text: String(text),
      figure: at > 0,
    })),
  );
  return (
    <>
      <Grid table={{ title: "The powers", columns: ["Nation", "Money", "Chips", "Points", "Spaces"], rows }} />
      <section class="card" aria-label="Wars, treaties and clocks">
        <h2>Wars, treaties and clocks</h2>
        {(relations.length > 0 ? relations : ["There are none."]).map((words) => (
          <p key={words}>{words}</p>
        ))}
      </section>
      {PARTS.map(([title, Part]) => (
        <Fold key={title} title={title}>
          <Part {...props} />
        </Fold>
      ))}
    </>
  );
}
