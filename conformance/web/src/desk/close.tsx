// The end of the turn: what is left undone, the new rates of points, and the next year.

import type { JSX } from "preact";
import type { Session } from "../table/session";
import { attempt } from "../ui/notices";
import { capital } from "../words/names";
import { ask, enter, NATIONS, positionOf, type Tray } from "./desk";
import { undone } from "./parts";

interface Props {
  session: Session;
  tray: Tray;
  onClosed: () => void;
}

export function CloseStage({ session, tray, onClosed }: Props): JSX.Element {
  const position = positionOf(session);
  const nations = position?.nations as Record<string, { points?: unknown } | undefined> | undefined;
  const close = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const typed = (name: string): string => form.get(name) as string;
    const changed = NATIONS.filter((nation) => Number(typed(nation)) !== Number(nations?.[nation]?.points));
    const rates = changed.map((nation) => `points.${nation}=${typed(nation)}`);
    attempt("The turn was not closed", async () => {
      if (rates.length > 0) await enter(session, `score ${rates.join(" ")}`);
      // New rates can end the game, and then there is no turn to end.
      const { open } = await ask(session.file.now.value.text, "reports", { turn: tray.turn });
      if (open) await enter(session, typed("year") ? `end-turn year=${typed("year")}` : "end-turn");
      onClosed();
    });
  };
  return (
    <form class="card" aria-label="Closing the turn" key={position} onSubmit={close}>
      <h2>Close turn {tray.turn}</h2>
      {tray.unfinished.map(undone).map((left) => (
        <p key={left} class="strip undecided">
          {left}
        </p>
      ))}
      {tray.unfinished.length === 0 && <p class="strip legal">Every order is run, and every line dealt with.</p>}
      <h3>Points for each turn</h3>
      <div class="rates">
        {NATIONS.map((nation) => (
          <label key={nation} class="field">
            {capital(nation)}
            <input
              class="text"
              name={nation}
              type="number"
              min={0}
              step={0.01}
              required
              defaultValue={String(Number(nations?.[nation]?.points ?? 0))}
            />
          </label>
        ))}
      </div>
      <label class="field">
        The year of turn {tray.turn + 1}
        <input class="text" name="year" type="number" defaultValue={String(position?.year ?? "")} />
      </label>
      <button class="primary">Close the turn</button>
    </form>
  );
}
