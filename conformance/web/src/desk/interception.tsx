// Whether two fleets meet. The die is rolled here, and the roll is a step of the game.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { books } from "../data/books";
import { Prose } from "../words/prose";
import { enter, stepsOf, type StageProps } from "./desk";
import { Act, optionsOf, Pick } from "./parts";

const wordsOf = (field: string): string[] =>
  books.colony.catalogue.verbs.find(({ name }) => name === "intercept")?.fields.find(({ key }) => key === field)
    ?.words ?? [];

export function Interception({ session, desk }: StageProps): JSX.Element {
  const [form, setForm] = useState({ sea: "", one: "", other: "" });
  const { sea, one, other } = form;
  const roll = (): Promise<unknown> =>
    enter(session, "the interception", "intercept", { sea, modes: [one, other], roll: "dice" });
  const rolled = stepsOf(session, desk.turn).filter(({ action }) => action.do === "intercept");
  const pick = (key: keyof typeof form, label: string, field: string): JSX.Element => (
    <Pick
      label={label}
      options={optionsOf(wordsOf(field))}
      value={form[key]}
      onPick={(value) => setForm({ ...form, [key]: value })}
    />
  );
  return (
    <>
      {pick("sea", "Water", "sea")}
      <div class="remnants">
        {pick("one", "One fleet’s mode", "modes")}
        {pick("other", "The other’s mode", "modes")}
      </div>
      <Act isPrimary label="Roll for it" disabled={!sea || !one || !other} work={roll} />
      <div aria-live="polite">
        {rolled.map(({ number, ruling }) => (
          <p key={number}>
            <Prose game="colony" text={ruling?.sentences.join(" ") ?? ""} />
          </p>
        ))}
      </div>
    </>
  );
}
