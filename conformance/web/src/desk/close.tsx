// The end of the turn: what is left undone, any new rates of points, and the next year and deadline.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { confirm } from "../ui/confirm";
import { capital, counted, listed } from "../words/names";
import { isAnswered, mapOrders } from "./map";
import { ask, deadlineOf, keyed, withStep, type StageProps } from "./desk";
import { Act, Field, undone } from "./parts";

export function CloseStage({ session, desk, onClosed }: StageProps & { onClosed: () => void }): JSX.Element {
  const { turn, powers } = desk;
  const [rates, setRates] = useState<Record<string, string>>({});
  const [year, setYear] = useState(String(desk.year ?? ""));
  const [due, setDue] = useState(deadlineOf(desk, turn + 1));
  const unanswered = mapOrders(desk).filter((line) => !isAnswered(desk, line)).length;
  const losses = [
    ...desk.unfinished.map(undone),
    ...(desk.battles.some(({ result }) => !result) ? ["A battle at sea has no result."] : []),
  ];
  const left = [
    ...losses,
    ...(unanswered ? [`No answer is given to ${counted(unanswered, "order")} for the map.`] : []),
  ];
  const close = async (): Promise<void> => {
    if (losses.length > 0 && !(await confirm("Close it unfinished?", <p>{losses.join(" ")}</p>, "Close it anyway")))
      return;
    const changed = powers.filter(({ nation, points }) => rates[nation] && Number(rates[nation]) !== points);
    const { text } = await session.file.rewrite(async (source) => {
      const points = Object.fromEntries(changed.map(({ nation }) => [`points.${nation}`, Number(rates[nation])]));
      let text = changed.length > 0 ? await withStep(source, "score", points) : source;
      // New rates can end the game, and then there is no turn to end.
      if ((await ask(text, "desk", {})).over) {
        const figures = listed(changed.map(({ nation }) => `${capital(nation)} on ${rates[nation] ?? ""} points`));
        const ends = await confirm("End the game?", <p>With {figures}, the game is over.</p>, "End the game");
        return { text: ends ? text : null };
      }
      text = await withStep(text, "end-turn", { year: year ? Number(year) : undefined });
      const values = [keyed({ [`moderator.deadlines.turn-${turn + 1}`]: due.trim() })];
      return due.trim() ? ask(text, "set", { values }) : { text };
    }, `the closing of turn ${turn}`);
    if (text) onClosed();
  };
  if (desk.over) return <p class="card">The game is over.</p>;
  return (
    <section class="card" aria-label="Closing the turn">
      <h2>Close turn {turn}</h2>
      {left.map((words) => (
        <p key={words} class="strip undecided">
          {words}
        </p>
      ))}
      {left.length === 0 && <p class="strip legal">Every order is run, and every line dealt with.</p>}
      <h3>Points for each turn</h3>
      <small>These follow the territories that you have listed. Change one only for what is not listed.</small>
      <div class="rates">
        {powers.map(({ nation, points }) => (
          <Field
            key={nation}
            isNumber
            label={capital(nation)}
            value={rates[nation] ?? String(points)}
            onInput={(rate) => setRates({ ...rates, [nation]: rate })}
          />
        ))}
      </div>
      <Field isNumber label={`The year of turn ${turn + 1}`} value={year} onInput={setYear} />
      <Field label={`When orders for turn ${turn + 1} are due`} value={due} onInput={setDue} />
      <Act isPrimary label="Close the turn" work={close} />
    </section>
  );
}
