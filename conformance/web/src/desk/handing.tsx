// Before a game with secrets is shared, printed or saved, the moderator says who it is for.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { explain, quick } from "../engine/client";
import { href } from "../route";
import { saveFile } from "../store/files";
import { finished } from "../table/finished";
import { handing, type Handing } from "../table/session";
import { copy } from "../ui/copy";
import { Dialog } from "../ui/dialog";
import { useLoaded } from "../ui/loaded";
import { capital, named } from "../words/names";
import { ask } from "./desk";
import { Paper } from "./paper";

/** The report that is being printed, or the empty text for the screen itself. */
const printing = signal<string>();
addEventListener("afterprint", () => (printing.value = undefined));

export function printOut(html = ""): void {
  printing.value = html;
  setTimeout(print, 50);
}

const GIVES: Record<Handing["act"], string> = {
  Share: "A player gets a link to their own view and order pad.",
  Print: "A player gets their own statement, and everyone the gazette.",
  Save: "A player gets a file of their own view, which opens as their order pad.",
};

interface Copy {
  label: string;
  give: () => void;
}

/** In Spanish Main a player's copy is text, as no case file can leave a secret out. */
async function accountsOf({ session, act }: Omit<Handing, "whole">, source: string): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const player of session.file.drawing.value?.after?.sides ?? []) {
    const { moment, tables, duties } = await quick.call("show", { source, for: player });
    const grids = tables.map(({ title, columns, rows }) =>
      [title, ...[columns, ...rows.map((row) => row.map(({ text }) => text))].map((row) => row.join(" | "))].join("\n"),
    );
    const text = [`${moment}, as ${named(player)} knows it`, ...grids, ...duties].join("\n\n");
    const page = Object.assign(document.createElement("pre"), { textContent: text });
    const ways = {
      Share: () => copy(text),
      Print: () => printOut(`<body>${page.outerHTML}`),
      Save: () => saveFile("view.txt", text),
    };
    copies.push({ label: `For ${named(player)}`, give: ways[act] });
  }
  return copies;
}

async function copiesOf({ session, act }: Handing): Promise<Copy[]> {
  const { text } = await finished(await session.file.whole());
  if (session.game === "main") return accountsOf({ session, act }, text);
  const turn = act === "Print" ? undefined : (await ask(text, "desk", {})).turn;
  const { reports } = await ask(text, "reports", { turn, cases: true });
  const copies: Copy[] = [];
  for (const { nation, html, case: view } of reports) {
    const label = nation ? `For ${capital(nation)}` : "For everyone";
    if (act === "Print") copies.push({ label, give: () => printOut(html) });
    else if (view && act === "Save") copies.push({ label, give: () => saveFile(`${nation ?? ""}-view.toml`, view) });
    else if (view) {
      const { fragment } = await quick.call("link", { source: view });
      copies.push({
        label,
        give: () => copy(new URL(href("pad", fragment), location.href).href, "The link is copied"),
      });
    }
  }
  return copies;
}

function Choice({ what }: { what: Handing }): JSX.Element {
  const { value: copies = [], error, isStale } = useLoaded(() => copiesOf(what), [what]);
  const isMain = what.session.game === "main";
  const close = (): void => (handing.value = undefined);
  const button = ({ label, give }: Copy): JSX.Element => (
    <button
      class="chip"
      onClick={() => {
        close();
        give();
      }}
    >
      {label}
    </button>
  );
  return (
    <Dialog title={`${what.act}: who is it for?`} onClose={close}>
      <p>{isMain ? "A player gets the position as they may know it, as text." : GIVES[what.act]}</p>
      {error !== undefined && <p role="alert">{capital(explain(error))}.</p>}
      <div class="chips" aria-busy={isStale}>
        {copies.map(button)}
      </div>
      <p>
        The whole game holds{" "}
        {isMain ? "every purse, hand and face-down tile" : "every nation’s money, builds and mails"}. No player should
        see it.
      </p>
      {button({ label: "The moderator’s own copy", give: what.whole })}
    </Dialog>
  );
}

export function HandingOver(): JSX.Element {
  const [what, html] = [handing.value, printing.value];
  return (
    <>
      {what && <Choice what={what} />}
      {html !== undefined && (
        <div class={html ? "printed" : "printed whole"}>{html && <Paper html={html} hasTitle />}</div>
      )}
    </>
  );
}
