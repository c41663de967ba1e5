// What several parts of the desk show.

import { Copy } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Mark } from "../table/verdict";
import { copy } from "../ui/copy";
import { capital, counted, listed, pounds } from "../words/names";
import { Prose } from "../words/prose";
import { type Nation, type Order, type Tray } from "./desk";

export function NationCard({ nation, children }: { nation: Nation; children: ComponentChildren }): JSX.Element {
  return (
    <section class={`card post ${nation}`} aria-label={capital(nation)}>
      <h2>{capital(nation)}</h2>
      {children}
    </section>
  );
}

function remark({ fate, verdict, message, with: parties }: Order): string | undefined {
  if (fate === "done") return undefined;
  if (!fate && verdict === "legal") return parties && `Needs ${listed(parties.map(capital))} to order it too.`;
  return message ?? undefined;
}

export function OrderRow({ order, children }: { order: Order; children?: ComponentChildren }): JSX.Element {
  const words = remark(order);
  return (
    <li>
      <Mark of={order.verdict} />
      <p>
        {order.words}
        {words && (
          <small>
            <Prose game="colony" text={words} />
          </small>
        )}
      </p>
      {order.cost != null && <span class="muted">{pounds(order.cost)}</span>}
      {children}
    </li>
  );
}

export function CopyButton({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <button class="chip" onClick={() => copy(text)}>
      <Copy size={16} /> {label}
    </button>
  );
}

export function undone(left: Tray["unfinished"][number]): string {
  if (left.unfinished === "income") return `Income is not collected for ${listed(left.nations.map(capital))}.`;
  const what = left.unfinished === "orders" ? "order" : "unread line";
  return `${capital(left.nation)} has ${counted(left.count, what)} ${what === "order" ? "not run" : "not dealt with"}.`;
}
