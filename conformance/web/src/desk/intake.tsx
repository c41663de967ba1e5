// Mails on their way in: pasted, picked or dropped. One that is not taken waits here for the moderator.

import { signal, type Signal } from "@preact/signals";
import { FolderOpen, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Requests } from "referee-engine/core.js";
import { explain } from "../engine/client";
import { base64 } from "../store/files";
import type { Session } from "../table/session";
import { IconButton } from "../ui/buttons";
import { attempt, tell } from "../ui/notices";
import { capital, counted } from "../words/names";
import { command, nationsOf, type Nation, type StageProps } from "./desk";

/** The engine's own limit, checked here so that a huge file is never read into memory. */
const MOST_MIB = 4;

type Letter = Omit<Requests["submit"], "source">;
type Returned = { letter: Letter; why: string };

/** What is in hand outlasts a visit to the table. */
const inHand = new WeakMap<Session, { text: Signal<string>; returned: Signal<Returned[]> }>();

function Sender({
  nations,
  none,
  value,
  onPick,
}: {
  nations: Nation[];
  none: string;
  value: string;
  onPick: (nation: string) => void;
}): JSX.Element {
  return (
    <select aria-label="From" value={value} onChange={(event) => onPick(event.currentTarget.value)}>
      <option value="">{none}</option>
      {nations.map((nation) => (
        <option key={nation} value={nation}>
          From {capital(nation)}
        </option>
      ))}
    </select>
  );
}

interface NotTakenProps extends Returned {
  nations: Nation[];
  /** Takes it off the desk, and perhaps sends it in again, keeping an address for its sender. */
  onEnd: (again?: Letter, address?: string) => void;
}

function NotTaken({ nations, letter, why, onEnd }: NotTakenProps): JSX.Element {
  const [sender, setSender] = useState(letter.as ?? "");
  const [keepsAddress, setKeepsAddress] = useState(true);
  const stranger = /^no nation has the address (\S+@[\w.-]+|[^…]+ <\S+@[\w.-]+>)$/.exec(why)?.[1];
  const lacksSender = !letter.as && why.includes("address");
  const again = (how: Partial<Letter>): void =>
    onEnd({ ...letter, as: sender || undefined, ...how }, keepsAddress ? stranger : undefined);
  return (
    <section class="card post illegal" aria-label={`${letter.name} was not taken`}>
      <div class="post-head">
        <h2>{letter.name}</h2>
        <IconButton icon={X} label="Discard" onClick={() => onEnd()} />
      </div>
      <p role="alert">{capital(why)}.</p>
      {lacksSender ? (
        <>
          <Sender nations={nations} none="Who sent it?" value={sender} onPick={setSender} />
          {stranger && (
            <label class="tick">
              <input type="checkbox" checked={keepsAddress} onChange={() => setKeepsAddress(!keepsAddress)} />
              Remember this address
            </label>
          )}
          <button class="primary" disabled={!sender} onClick={() => again({})}>
            Take it
          </button>
        </>
      ) : (
        <div class="chips">
          <button class="chip" onClick={() => again({ force: true })}>
            Take it anyway
          </button>
          <button class="chip" onClick={() => again({ add: true })}>
            Add to the earlier mail
          </button>
        </div>
      )}
    </section>
  );
}

export function Intake({ session, desk }: StageProps): JSX.Element {
  const hand = inHand.get(session) ?? { text: signal(""), returned: signal<Returned[]>([]) };
  inHand.set(session, hand);
  const [text, returned] = [hand.text.value, hand.returned.value];
  const setText = (typed: string): string => (hand.text.value = typed);
  const [sender, setSender] = useState("");
  const [add, setAdd] = useState(false);
  const setReturned = (next: (all: Returned[]) => Returned[]): Returned[] =>
    (hand.returned.value = next(hand.returned.value));

  const submit = async (letter: Letter): Promise<void> => {
    try {
      const { nation, orders, replaced, again, waits } = await command(session, "submit", letter, "the mail");
      const instead = replaced == null ? "" : ", in place of its earlier mail";
      const held = `${counted(orders.length, "order")} held for ${capital(nation)}${instead}`;
      tell(again ? "That mail had come already" : waits ? `${held}. The mail waits for your look` : held);
    } catch (error) {
      setReturned((all) => [...all, { letter, why: explain(error) }]);
    }
  };
  const paste = (): void => {
    void submit({ mail: { text }, name: "The pasted mail", as: sender || undefined, add });
    // The next mail is another nation's, and must not replace this one by an oversight.
    setText("");
    setSender("");
    setAdd(false);
  };
  const take = (files: File[]): void =>
    attempt("That mail could not be read", async () => {
      const as = files.length === 1 ? sender || undefined : undefined;
      setSender("");
      setAdd(false);
      for (const file of files) {
        if (file.size > MOST_MIB * 2 ** 20) throw new Error(`${file.name} is over the limit of ${MOST_MIB} MiB`);
        await submit({ mail: { bytes: await base64(file) }, name: file.name, as, add });
      }
    });
  const drop = (event: DragEvent): void => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  };
  // A mail that misses the box must not make the browser leave the page.
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", drop, listening);
    return () => listening.abort();
  });
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    take([...(input.files ?? [])]);
    input.value = "";
  };
  const end = (one: Returned, again?: Letter, address?: string): void => {
    setReturned((all) => all.filter((each) => each !== one));
    if (again?.as && address) {
      const known = (desk.addresses as Record<string, string[] | undefined>)[again.as] ?? [];
      session.file.edit([{ set: ["addresses", again.as], value: [...known, address] }]);
    }
    if (again) void submit(again);
  };
  return (
    <>
      <section class="card" aria-label="New mail">
        <textarea
          class="text"
          rows={4}
          aria-label="A player’s mail"
          placeholder="Paste a player’s mail, or drop saved mails here"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Sender nations={nationsOf(desk)} none="From: go by its address" value={sender} onPick={setSender} />
        <label class="tick">
          <input type="checkbox" checked={add} onChange={(event) => setAdd(event.currentTarget.checked)} />
          Add to that nation’s earlier mail
        </label>
        <div class="chips">
          <button class="primary" disabled={!text.trim()} onClick={paste}>
            Read the mail
          </button>
          <label class="chip file">
            <FolderOpen size={18} /> Saved mails
            <input class="unseen" type="file" multiple onChange={pick} />
          </label>
        </div>
      </section>
      {returned.map((one) => (
        <NotTaken key={one} nations={nationsOf(desk)} {...one} onEnd={(again, address) => end(one, again, address)} />
      ))}
    </>
  );
}
