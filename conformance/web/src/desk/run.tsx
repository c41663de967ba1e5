// What running the turn would do, and then what it did.

import type { JSX } from "preact";
import { explain } from "../engine/client";
import { href } from "../route";
import type { Session } from "../table/session";
import { useLoaded } from "../ui/loaded";
import { attempt } from "../ui/notices";
import { capital, listed } from "../words/names";
import { Prose } from "../words/prose";
import { ask, command, type Order, type Tray } from "./desk";
import { NationCard, OrderRow } from "./parts";

export function RunStage({ session, tray }: { session: Session; tray: Tray }): JSX.Element {
  const { text } = session.file.now.value;
  const { value: preview, error, isStale } = useLoaded(() => ask(text, "run", {}), [text]);
  if (!preview) return <p role="status">{error ? explain(error) : "Working it out…"}</p>;
  const fresh = preview.orders as Record<string, Order[] | undefined>;
  const waiting = tray["yet-to-send"];
  const run = (): void => attempt("The turn was not run", () => command(session, "run", {}));
  return (
    <>
      <section class="card" aria-label="Running the turn">
        <h2>{preview.text ? "Preview" : "The orders are run"}</h2>
        <p>
          {preview.text
            ? "This is what will happen. Running collects every income, and carries out all the orders together."
            : "A late mail or a mended line can still be run."}
        </p>
        {waiting.length > 0 && <p class="strip undecided">Yet to send: {listed(waiting.map(capital))}.</p>}
        {preview.questions.map((question) => (
          <p key={question} class="strip undecided">
            <strong>For you to decide.</strong> <Prose game="colony" text={question} />
          </p>
        ))}
        {preview.questions.length > 0 && (
          <p class="muted">
            Settle it with a new mail, or take the orders out and add the step on{" "}
            <a href={href("table", session.id)}>the table</a>.
          </p>
        )}
        {preview.text && (
          <button class="primary" disabled={isStale} onClick={run}>
            Run the turn
          </button>
        )}
      </section>
      <div class="posts">
        {tray.mails.map(({ nation, orders }) => (
          <NationCard key={nation} nation={nation}>
            <ul class="orders">
              {orders.map((held) => (
                <OrderRow
                  key={held.number}
                  order={fresh[nation]?.find((each) => each.number === held.number) ?? held}
                />
              ))}
            </ul>
            {orders.length === 0 && <p class="muted">No orders.</p>}
          </NationCard>
        ))}
      </div>
    </>
  );
}
