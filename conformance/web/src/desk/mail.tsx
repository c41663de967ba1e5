// Who has sent, each mail with what was read in it, and the lines that wait for the moderator.

import { Check, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../table/session";
import { IconButton } from "../ui/buttons";
import { attempt } from "../ui/notices";
import { capital, counted, listed, pounds } from "../words/names";
import { command, deadlineOf, nationsOf, type Fields, type Mail, type StageProps, type Unread } from "./desk";
import { Intake } from "./intake";
import { Act, CopyButton, Field, NationCard, OrderRow } from "./parts";

type Mend = (fields: Omit<Fields<"mend">, "nation">) => Promise<unknown>;
type Letter = Mail["letters"][number];

const WHY: Record<NonNullable<Unread["why"]>, string> = {
  "not-understood": "",
  aside: "This stands beside an order that was read.",
  qualified: "Other words in the mail may qualify this, or take it back.",
  heading: "A line above it may make it conditional, or no order for this turn.",
  "no-verb": "Nothing says that these are to be bought.",
  repeated: "The mail has this order already.",
  "not-yours": "This is not a player’s to give.",
  enclosed: "This may be quoted or attached, and not the sender’s own.",
  dropped: "",
  map: "This is for the map.",
};

const STATES: Record<Letter["state"], string> = {
  stands: "",
  later: "This came after another mail, which stands until you choose.",
  replaced: "A later mail replaced this one.",
  discarded: "You put this aside.",
  automatic: "This is an automatic reply.",
};

function UnreadRow({ unread, mend }: { unread: Unread; mend: Mend }): JSX.Element {
  const { number, text, why, meanings } = unread;
  const [order, setOrder] = useState<string>();
  return (
    <li class="unread">
      <q>{text}</q>
      <small>{WHY[why]}</small>
      {order !== undefined && <Field label="The order, as in “Build 2 regulars”" value={order} onInput={setOrder} />}
      <div class="chips">
        {meanings.length > 0 && (
          <Act label={`Take: ${meanings.join("; ")}`} work={() => mend({ how: "take", number })} />
        )}
        {order === undefined ? (
          <button class="chip" onClick={() => setOrder(text)}>
            Make an order
          </button>
        ) : (
          <Act isPrimary label="Hold" work={() => mend({ how: "order", number, order })} />
        )}
        <Act label="For the map" work={() => mend({ how: "answer", number })} />
        <Act label="Wave away" work={() => mend({ how: "wave", number })} />
      </div>
    </li>
  );
}

function LetterText({ mail, letter, mend }: { mail: Mail; letter: Letter; mend: Mend }): JSX.Element {
  const { number, state, waits, text } = letter;
  const lookOf = (at: number): string | undefined => {
    const covers = (part: Pick<Unread, "letter" | "line" | "last">): boolean =>
      part.letter === number && part.line <= at && at <= part.last;
    if (mail.unread.some((part) => covers(part) && !part.dealt)) return "undecided";
    if ([...mail.orders, ...(mail.later ?? [])].some(covers)) return "legal";
    return mail.unread.some((part) => covers(part) && part.map) ? "mapped" : undefined;
  };
  return (
    <details class="nest" open={waits || state === "later"}>
      <summary>
        <b>{mail.letters.length > 1 ? `Mail ${number}` : "The mail"}</b> <span>{waits ? "Waits for you" : ""}</span>
      </summary>
      <div>
        <p class="letter">
          {text?.split("\n").map((line, at) => {
            const look = lookOf(at + 1);
            return look ? <mark class={look}>{`${line}\n`}</mark> : `${line}\n`;
          })}
        </p>
        <small>{STATES[state]}</small>
        <div class="chips">
          {state === "later" && <Act label="Replace the earlier" work={() => mend({ how: "replace", number })} />}
          {state === "later" && <Act label="Add to the earlier" work={() => mend({ how: "add", number })} />}
          {state === "stands" || state === "later" ? (
            <Act label="Put this mail aside" work={() => mend({ how: "discard", number })} />
          ) : (
            <Act label="Use this mail instead" work={() => mend({ how: "restore", number })} />
          )}
        </div>
      </div>
    </details>
  );
}

function Held({ session, mail }: { session: Session; mail: Mail }): JSX.Element {
  const { nation, orders, cost, left } = mail;
  const mend: Mend = (fields) =>
    command(session, "mend", { ...fields, nation }, `the change to ${capital(nation)}’s mail`);
  const mapped = mail.unread.filter(({ map }) => map).length;
  const waiting = mail.unread.filter((unread) => !unread.dealt);
  return (
    <NationCard nation={nation}>
      {mail.letters.map((letter) => (
        <LetterText key={letter.number} mail={mail} letter={letter} mend={mend} />
      ))}
      <ul class="orders">
        {orders.map((order) => (
          <OrderRow key={order.number} order={order}>
            {order.fate !== "done" && (
              <IconButton
                icon={Trash2}
                label={`Take out: ${order.words}`}
                onClick={() => attempt("That was not done", () => mend({ how: "drop", number: order.number }))}
              />
            )}
          </OrderRow>
        ))}
        {waiting.map((unread) => (
          <UnreadRow key={`${unread.number} ${unread.text}`} unread={unread} mend={mend} />
        ))}
      </ul>
      <small>{mapped > 0 && `${counted(mapped, "order")} for the map, under Battles.`}</small>
      {waiting.length > 1 && (
        <div class="chips">
          <Act label="Take all as suggested" work={() => mend({ how: "take" })} />
          <Act label="Wave all away" work={() => mend({ how: "wave" })} />
        </div>
      )}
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

export function MailStage({ session, desk }: StageProps): JSX.Element {
  const [waiting, due] = [desk["yet-to-send"], deadlineOf(desk, desk.turn)];
  return (
    <>
      <section class="card" aria-label="Who has sent">
        <ul class="senders" aria-hidden="true">
          {nationsOf(desk)
            .filter((nation) => [...waiting, ...desk.sent].includes(nation))
            .map((nation) => (
              <li key={nation} class={waiting.includes(nation) ? nation : `${nation} sent`}>
                {!waiting.includes(nation) && <Check size={14} strokeWidth={3} />}
                {capital(nation)}
              </li>
            ))}
        </ul>
        <p class="muted" role="status">
          {waiting.length === 0 ? "Every nation has sent its orders." : `Yet to send: ${listed(waiting.map(capital))}.`}
          {due && ` Due: ${due}`}
        </p>
      </section>
      <Intake session={session} desk={desk} />
      <div class="posts">
        {desk.mails.map((mail) => (
          <Held key={mail.nation} session={session} mail={mail} />
        ))}
      </div>
    </>
  );
}
