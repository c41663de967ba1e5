// What running the turn would do, and then what it did.

import type { JSX } from "preact";
import { explain } from "../engine/client";
import { href } from "../route";
import { useLoaded } from "../ui/loaded";
import { attempt } from "../ui/notices";
import { capital, listed } from "../words/names";
import { Prose } from "../words/prose";
import { ask, command, type Order, type StageProps } from "./desk";
import { Act, NationCard, OrderRow } from "./parts";

export function RunStage({ session, desk }: StageProps): JSX.Element {
  const { text } = session.file.now.value;
  const { value: preview, error, isStale } = useLoaded(() => ask(text, "run", {}), [text]);
  if (!preview) return <p role="status">{error ? explain(error) : "Working it out…"}</p>;
  const fresh = preview.orders as Record<string, Order[] | undefined>;
  const waiting = desk["yet-to-send"];
  const run = (): void => attempt("The turn was not run", () => command(session, "run", {}, "the run of the turn"));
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
        {preview.waiting.map((nation) => (
          <p key={nation} class="strip illegal">
            A mail of {capital(nation)}’s will not run until you have dealt with it under Mail.
          </p>
        ))}
        {preview.broken.map((step) => (
          <p key={step} class="strip illegal">
            Your step {step} will no longer be legal.
          </p>
        ))}
        {preview.questions.map((question) => (
          <p key={question} class="strip undecided">
            <strong>For you to decide.</strong> <Prose game="colony" text={question} />
          </p>
        ))}
        {preview.questions.length > 0 && (
          <p class="muted">
            Answer beside the order, or add the step that you decide on to{" "}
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
        {desk.mails.map(({ nation, orders }) => (
          <NationCard key={nation} nation={nation}>
            <ul class="orders">
              {orders.map((held) => {
                const order = fresh[nation]?.find((each) => each.number === held.number) ?? held;
                const say = (label: string, how: "yes" | "no"): JSX.Element => (
                  <Act
                    label={label}
                    work={() => command(session, "mend", { nation, number: order.number, how }, "your answer")}
                  />
                );
                return (
                  <OrderRow key={held.number} order={order}>
                    {order.fate === "asked" && [say("Yes", "yes"), say("No", "no")]}
                  </OrderRow>
                );
              })}
            </ul>
            {orders.length === 0 && <p class="muted">No orders.</p>}
          </NationCard>
        ))}
      </div>
    </>
  );
}
