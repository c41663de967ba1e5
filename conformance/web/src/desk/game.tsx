// The game as it stands, and all that the moderator enters beside the mails and the battles.

import { Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { go, href } from "../route";
import { Mark } from "../table/verdict";
import { IconButton } from "../ui/buttons";
import { confirm } from "../ui/confirm";
import { Grid } from "../ui/grid";
import { attempt, tell } from "../ui/notices";
import { capital, pounds } from "../words/names";
import { Prose } from "../words/prose";
import { ask, enter, nationsOf, type StageProps } from "./desk";
import { Act, Field, Fold, optionsOf, Pick } from "./parts";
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

function Corrections({ session, desk }: StageProps): JSX.Element {
  const remove = (step: number): Promise<unknown> =>
    session.file.rewrite(async (source) => {
      const { text, changes, broken } = await ask(source, "amend", { step, how: "remove" });
      const body = [...broken.map((number) => `Step ${number} will no longer be legal`), ...changes].map((words) => (
        <p>
          <Prose game="colony" text={words} />
        </p>
      ));
      return { text: (await confirm(`Take out step ${step}?`, body, "Take it out")) ? (text ?? null) : null };
    }, `the removal of step ${step}`);
  const change = (step: number): void => {
    session.file.goTo(step);
    go("table", session.id);
  };
  return (
    <>
      <ul class="orders">
        {desk.entries.map(({ step, legal, words }) => (
          <li key={step}>
            <Mark of={legal ? "legal" : "illegal"} />
            <p>
              <small class="gist">
                <b>{step}.</b> <Prose game="colony" text={words.replace(/^Legal[^:]*: /, "")} />
              </small>
            </p>
            <IconButton icon={Pencil} label={`Change step ${step}`} onClick={() => change(step)} />
            <IconButton
              icon={Trash2}
              label={`Take out step ${step}`}
              onClick={() => attempt("That was not done", () => remove(step))}
            />
          </li>
        ))}
      </ul>
      <p class="muted">
        Earlier turns, and any other kind of step, are on <a href={href("table", session.id)}>the table</a>.
      </p>
    </>
  );
}

const PARTS: [string, (props: StageProps) => JSX.Element][] = [
  ["A surrender", Surrender],
  ["Money, chips and the year", Adjustment],
  ["News for the gazette", News],
  ["Correct this turn", Corrections],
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
