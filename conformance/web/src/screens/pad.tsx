// A player's order pad: their own view of a game, in which they pick orders and send them as a mail.

import { Minus, Send, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answers } from "referee-engine/core.js";
import { ask, keyed } from "../desk/desk";
import { Act, CopyButton, Field, Fold, OrderRow } from "../desk/parts";
import { explain, quick } from "../engine/client";
import { Bar } from "../ui/bar";
import { IconButton } from "../ui/buttons";
import { Grid } from "../ui/grid";
import { useLoaded } from "../ui/loaded";
import { attempt } from "../ui/notices";
import { capital, pounds } from "../words/names";
import { Trouble } from "./trouble";

type Offer = Answers<"colony">["pad"]["offers"][number];

interface Draft {
  orders: string[];
  map: string;
}

/** What to ask, by the last part of the key that an offer lacks. */
const ASKS: Record<string, string> = {
  name: "Where",
  turns: "For how many turns",
  zones: "How many sea zones",
  ships: "Which ships, with commas between",
  territories: "Which territories, with commas between",
  units: "Which units, as in “regular, regular, guard”",
};

function OfferButton({ offer, add }: { offer: Offer; add: (order: string) => Promise<void> }): JSX.Element {
  const { words, order, price, asks } = offer;
  const [typed, setTyped] = useState<string>();
  if (asks && typed !== undefined) {
    const key = asks.split(".").at(-1) ?? "";
    const isNumber = key === "turns" || key === "zones";
    const value = isNumber ? Number(typed) : key === "name" ? typed.trim() : typed.trim().split(/\s*,\s*/);
    const work = (): Promise<void> => add(`${order} ${keyed({ [asks]: value })}`).then(() => setTyped(undefined));
    return (
      <div class="results">
        <Field label={`${words}. ${ASKS[key] ?? ""}?`} isNumber={isNumber} value={typed} onInput={setTyped} />
        <Act isPrimary label="Add it" disabled={!typed.trim()} work={work} />
      </div>
    );
  }
  const pick = (): void => (asks ? setTyped("") : void add(order).catch(fail));
  return (
    <button class="chip" data-repeats onClick={pick}>
      {words}
      {price != null && <span class="muted"> {pounds(price)}</span>}
    </button>
  );
}

const fail = (error: Error): void => attempt("That was not added", () => Promise.reject(error));

/** A draft outlasts a reload where the browser will keep it. */
function stored(key: string, draft?: Draft): Draft | undefined {
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    return (JSON.parse(localStorage.getItem(key) ?? "null") as Draft | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function Open({ view, name }: { view: string; name: string }): JSX.Element {
  const [draft, setDraft] = useState(() => stored(name) ?? { orders: [], map: "" });
  const change = (next: (was: Draft) => Partial<Draft>): void =>
    setDraft((was) => {
      const now = { ...was, ...next(was) };
      stored(name, now);
      return now;
    });
  const { value: pad, error, isStale } = useLoaded(() => ask(view, "pad", draft), [draft]);
  const nation = pad?.nation;
  const { value: shown } = useLoaded(async () => nation && quick.call("show", { source: view, for: nation }), [nation]);
  if (error !== undefined) {
    return (
      <>
        <Trouble title="The order pad could not be opened" message={explain(error)} />
        <button class="chip" onClick={() => change(() => ({ orders: [], map: "" }))}>
          Clear my orders
        </button>
      </>
    );
  }
  if (!pad) return <Bar title="Opening…" />;
  const add = async (order: string): Promise<void> => {
    await ask(view, "pad", { orders: [...draft.orders, order] });
    change(({ orders }) => ({ orders: [...orders, order] }));
  };
  const refused = pad.orders.findLast(({ verdict }) => verdict === "illegal" || verdict === "invalid");
  const replace = (number: number, by?: string | null): void =>
    change(() => ({ orders: pad.orders.flatMap((each) => (each.number === number ? (by ?? []) : each.order)) }));
  return (
    <>
      <Bar over="Order pad" title={`${capital(pad.nation)}, turn ${pad.turn}`} />
      <main class="column desk" aria-busy={isStale}>
        <p class="card total" role="status">
          Spent {pounds(pad.cost)}. Left {pounds(pad.left)}, with this turn’s income in.
          {refused && <b class="danger"> “{refused.words}” would be refused: see below.</b>}
        </p>
        {[...new Set(pad.offers.map(({ group }) => group))].map((group, at) => (
          <Fold key={group} title={group} isOpen={at === 0}>
            <div class="chips">
              {pad.offers
                .filter((offer) => offer.group === group)
                .map((offer) => (
                  <OfferButton key={offer.order} offer={offer} add={add} />
                ))}
            </div>
          </Fold>
        ))}
        <section class={`card post ${pad.nation}`} aria-label="Your orders">
          <h2>Your orders</h2>
          <ul class="orders">
            {pad.orders.map((order) => (
              <>
                <OrderRow order={order}>
                  {order.fewer && (
                    <IconButton
                      repeats
                      icon={Minus}
                      label={`One fewer: ${order.words}`}
                      disabled={isStale}
                      onClick={() => replace(order.number, order.fewer)}
                    />
                  )}
                  <IconButton
                    icon={Trash2}
                    label={`Take out: ${order.words}`}
                    disabled={isStale}
                    onClick={() => replace(order.number)}
                  />
                </OrderRow>
                {order.instead.map(([words, line]) => (
                  <li>
                    <button class="chip" disabled={isStale} onClick={() => replace(order.number, line)}>
                      Instead: {words}
                    </button>
                  </li>
                ))}
              </>
            ))}
          </ul>
          <label class="field">
            Orders for the map, one on each line
            <textarea
              class="text"
              rows={3}
              value={draft.map}
              onInput={({ currentTarget: { value } }) => change(() => ({ map: value }))}
            />
          </label>
          {pad.deadline && <p>Due: {pad.deadline}</p>}
          <div class="chips" inert={isStale}>
            <a class="chip" href={pad.mailto}>
              <Send size={16} /> Send by mail
            </a>
            <CopyButton label="Copy the orders" text={pad.mail} />
          </div>
          <small>Nothing is sent until you send that mail. A later one replaces it.</small>
        </section>
        <Fold title="Your position">
          {shown?.tables.map((table) => table.rows.length > 0 && <Grid table={table} />)}
        </Fold>
      </main>
    </>
  );
}

export function PadScreen({ fragment }: { fragment: string }): JSX.Element {
  const { value, error } = useLoaded(() => quick.call("unlink", { fragment }), [fragment]);
  if (error) return <Trouble title="This link could not be opened" message={explain(error)} />;
  return value ? <Open view={value.text} name={`referee-pad ${fragment.slice(-24)}`} /> : <Bar title="Opening…" />;
}
