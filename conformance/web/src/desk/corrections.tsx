// The steps of any turn, to change or take out.

import { Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { go, href } from "../route";
import { Mark } from "../table/verdict";
import { IconButton } from "../ui/buttons";
import { confirm } from "../ui/confirm";
import { attempt } from "../ui/notices";
import { Prose } from "../words/prose";
import { ask, stepsOf, type StageProps } from "./desk";
import { optionsOf, Pick } from "./parts";

export function Corrections({ session, desk }: StageProps): JSX.Element {
  const [chosen, setChosen] = useState<number>();
  const turn = Math.min(chosen ?? desk.turn, desk.turn);
  const turns = new Set([...(session.file.drawing.value?.steps ?? []).flatMap((step) => step.turn ?? []), desk.turn]);
  const steps = stepsOf(session, turn).filter(({ action }) => action.do !== "collect-income");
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
      <Pick
        label="Turn"
        none="This turn"
        options={optionsOf([...turns].filter((each) => each !== desk.turn).map(String))}
        value={turn === desk.turn ? "" : String(turn)}
        onPick={(picked) => setChosen(picked ? Number(picked) : undefined)}
      />
      <ul class="orders">
        {steps.map(({ number: step, action, ruling }) => (
          <li key={step}>
            <Mark of={ruling?.verdict ?? "invalid"} />
            <p>
              <small class="gist">
                <b>{step}.</b>{" "}
                <Prose
                  game="colony"
                  text={
                    action.do === "volley"
                      ? "A round of fire at sea."
                      : (ruling?.sentences
                          .join(" ")
                          .replace(/^Legal[^:]*: (- )?/, "")
                          .replaceAll(" - ", "; ") ?? "")
                  }
                />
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
        Any other kind of step is entered on <a href={href("table", session.id)}>the table</a>.
      </p>
    </>
  );
}
