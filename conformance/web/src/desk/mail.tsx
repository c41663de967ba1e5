// Who has sent, what was read, and the lines that wait for the moderator.

import { Check, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Requests } from "referee-engine/core.js";
import { TextInput } from "../forms/inputs";
import { href } from "../route";
import type { Session } from "../table/session";
import { IconButton } from "../ui/buttons";
import { attempt } from "../ui/notices";
import { capital, listed, pounds } from "../words/names";
import { command, NATIONS, type Mail, type Tray, type Unread } from "./desk";
import { Intake } from "./intake";
import { CopyButton, NationCard, OrderRow } from "./parts";

type Mend = (fields: Omit<Requests["mend"], "source" | "nation">) => void;

const WHY: Record<NonNullable<Unread["why"]>, string> = {
  "not-understood": "",
  aside: "This stands beside an order that was read.",
  qualified: "Other words in the mail may qualify this, or take it back.",
  heading: "A line above it may make it conditional, or no order for this turn.",
  "no-verb": "Nothing says that these are to be bought.",
  repeated: "The mail has this order already.",
  "not-yours": "This is not a player’s to give.",
  enclosed: "Attachments and enclosed mails are not read.",
  dropped: "",
  map: "This is for the map.",
};

function UnreadRow({ unread, mend }: { unread: Unread; mend: Mend }): JSX.Element {
  const { number, text, why } = unread;
  const [order, setOrder] = useState<string>();
  const save = (event: Event): void => {
    event.preventDefault();
    mend({ how: "order", number, order });
  };
  return (
    <li class="unread">
      <q>{text}</q>
      <small>{WHY[why]}</small>
      {order !== undefined && (
        <form onSubmit={save}>
          <input
            class="text"
            aria-label="The order that it means"
            placeholder="Build 2 regulars"
            value={order}
            onInput={(event) => setOrder(event.currentTarget.value)}
          />
          <button class="primary">Hold</button>
        </form>
      )}
      {order !== undefined && <small>Write it plainly, as in “Build 2 regulars” or “Declare war on Spain”.</small>}
      <div class="chips">
        {order === undefined && (
          <button class="chip" onClick={() => setOrder(text)}>
            Make an order
          </button>
        )}
        <button class="chip" onClick={() => mend({ how: "wave", number })}>
          Wave away
        </button>
      </div>
    </li>
  );
}

function Held({ session, mail }: { session: Session; mail: Mail }): JSX.Element {
  const { nation, orders, cost, left } = mail;
  const mend: Mend = (fields) => attempt("That was not done", () => command(session, "mend", { ...fields, nation }));
  return (
    <NationCard nation={nation}>
      <ul class="orders">
        {orders.map((order) => (
          <OrderRow key={order.number} order={order}>
            {order.fate !== "done" && (
              <IconButton
                icon={Trash2}
                label={`Take out: ${order.words}`}
                onClick={() => mend({ how: "drop", number: order.number })}
              />
            )}
          </OrderRow>
        ))}
        {mail.unread
          .filter((unread) => !unread.dealt)
          .map((unread) => (
            <UnreadRow key={`${unread.number} ${unread.text}`} unread={unread} mend={mend} />
          ))}
      </ul>
      <div class="post-head">
        <p class="muted">
          {orders.length === 0
            ? "No order was read."
            : cost > 0 && `Costs ${pounds(cost)}, and leaves ${pounds(left)}.`}
        </p>
        <CopyButton label="Copy reply" text={mail.reply} />
      </div>
    </NationCard>
  );
}

function Settings({ session, tray }: { session: Session; tray: Tray }): JSX.Element {
  const keep = (nation: string, typed: string): void => {
    const value = typed.split(/[\s,;]+/).filter(Boolean);
    const path = ["addresses", nation];
    session.file.edit([value.length > 0 ? { set: path, value } : { unset: path }]);
  };
  const all = tray.addresses as Record<string, string[] | undefined>;
  return (
    <details class="card nest">
      <summary>
        <b>Name and addresses</b>
      </summary>
      <div>
        <TextInput
          label="Name of the game"
          value={session.title}
          onChange={(value) => session.file.edit([{ set: ["title"], value }])}
        />
        <small>A saved mail is known by its sender’s address. Commas part several.</small>
        {NATIONS.map((nation) => (
          <label key={nation} class="field">
            {capital(nation)}
            <input
              key={all[nation]?.join()}
              class="text"
              inputMode="email"
              autocapitalize="off"
              defaultValue={all[nation]?.join(", ") ?? ""}
              onChange={(event) => keep(nation, event.currentTarget.value)}
            />
          </label>
        ))}
        <p class="muted">
          House rules, readings and the starting position are in the menu of{" "}
          <a href={href("table", session.id)}>the table</a>.
        </p>
      </div>
    </details>
  );
}

export function MailStage({ session, tray }: { session: Session; tray: Tray }): JSX.Element {
  const waiting = tray["yet-to-send"];
  const waveAll = (): void => attempt("That was not done", () => command(session, "mend", { how: "wave" }));
  return (
    <>
      <section class="card" aria-label="Who has sent">
        <ul class="senders" aria-hidden="true">
          {NATIONS.map((nation) => (
            <li key={nation} class={waiting.includes(nation) ? nation : `${nation} sent`}>
              {!waiting.includes(nation) && <Check size={14} strokeWidth={3} />}
              {capital(nation)}
            </li>
          ))}
        </ul>
        <p class="muted" role="status">
          {waiting.length === 0 ? "Every nation has sent its orders." : `Yet to send: ${listed(waiting.map(capital))}.`}
        </p>
      </section>
      <Intake session={session} tray={tray} />
      <div class="posts">
        {tray.mails.map((mail) => (
          <Held key={mail.nation} session={session} mail={mail} />
        ))}
      </div>
      {tray.unfinished.some((left) => left.unfinished === "lines") && (
        <button class="chip" onClick={waveAll}>
          Wave away all unread lines
        </button>
      )}
      <Settings session={session} tray={tray} />
    </>
  );
}
