// What several parts of the desk show.

import { Copy } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { Option } from "../data/shape";
import { Mark } from "../table/verdict";
import { Toggles } from "../ui/buttons";
import { copy } from "../ui/copy";
import { attempt } from "../ui/notices";
import { capital, counted, listed, named, pounds } from "../words/names";
import { Prose } from "../words/prose";
import { toggled, type Desk, type Nation, type Order } from "./desk";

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

export const optionsOf = (names: string[]): Option[] => names.map((value) => ({ value, label: named(value) }));

interface PickProps {
  label: string;
  options: Option[];
  value: string | undefined;
  /** What it means to pick nothing. */
  none?: string;
  onPick: (value: string) => void;
}

export function Pick({ label, options, value, none = "Choose", onPick }: PickProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select value={value ?? ""} onChange={(event) => onPick(event.currentTarget.value)}>
        <option value="">{none}</option>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SeveralProps {
  label: string;
  options: Option[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function Several({ label, options, chosen, onChange }: SeveralProps): JSX.Element | null {
  if (options.length === 0) return null;
  return (
    <div class="field">
      {label}
      <Toggles label={label} options={options} chosen={chosen} onPick={(value) => onChange(toggled(chosen, value))} />
    </div>
  );
}

interface FieldProps {
  label: string;
  value: string | undefined;
  onInput: (value: string) => void;
  isNumber?: boolean;
  /** The id of a list of suggestions. */
  list?: string;
}

export function Field({ label, value = "", onInput, isNumber, list }: FieldProps): JSX.Element {
  const shared = {
    class: "text",
    value,
    onInput: (event: { currentTarget: HTMLInputElement }) => onInput(event.currentTarget.value),
  };
  return (
    <label class="field">
      {label}
      {isNumber ? <input type="number" step="any" {...shared} /> : <input list={list} {...shared} />}
    </label>
  );
}

interface ActProps {
  label: string;
  work: () => Promise<unknown>;
  disabled?: boolean;
  isPrimary?: boolean;
}

/** A button that changes the game, and tells why if it cannot. */
export function Act({ label, work, disabled, isPrimary }: ActProps): JSX.Element {
  return (
    <button
      class={isPrimary ? "primary" : "chip"}
      disabled={disabled}
      onClick={() => attempt("That was not done", work)}
    >
      {label}
    </button>
  );
}

interface FoldProps {
  title: string;
  children: ComponentChildren;
  isOpen?: boolean;
}

export function Fold({ title, children, isOpen = false }: FoldProps): JSX.Element {
  return (
    <details class="card nest fold" aria-label={title} open={isOpen}>
      <summary>
        <b>{title}</b>
      </summary>
      <div>{children}</div>
    </details>
  );
}

export function undone(left: Desk["unfinished"][number]): string {
  if (left.unfinished === "income") return `Income is not collected for ${listed(left.nations.map(capital))}.`;
  if (left.unfinished === "later") return `${capital(left.nation)} has a later mail that waits for your choice.`;
  const what = left.unfinished === "orders" ? "order" : "unread line";
  return `${capital(left.nation)} has ${counted(left.count, what)} ${what === "order" ? "not run" : "not dealt with"}.`;
}
