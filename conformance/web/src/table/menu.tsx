// All that is done to a case as a whole.

import {
  BookOpen,
  Bookmark,
  Download,
  Link,
  ListTree,
  Mail,
  Map,
  Printer,
  Scale,
  Table2,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { printOut } from "../desk/handing";
import { explain, ruling } from "../engine/client";
import { FormAt } from "../forms/at";
import { TextInput } from "../forms/inputs";
import { go } from "../route";
import { keepGiven } from "../store/kept";
import { copy } from "../ui/copy";
import { Dialog } from "../ui/dialog";
import { Grid } from "../ui/grid";
import { useLoaded } from "../ui/loaded";
import { attempt, tell } from "../ui/notices";
import { Prose } from "../words/prose";
import { useTable } from "./context";
import { AllReadings } from "./readings";
import type { Session } from "./session";
import { VerdictStrip } from "./verdict";

interface Props {
  session: Session;
  onClose: () => void;
}

function Share({ session, onClose }: Props): JSX.Element {
  const { value: link, error } = useLoaded(async () => new URL(await session.link(), location.href).href, []);
  return (
    <Dialog title="Share this dispute" onClose={onClose}>
      {error !== undefined && (
        <p role="alert">
          <Prose game="main" text={explain(error)} />
        </p>
      )}
      {link && (
        <>
          <p>
            The link holds the whole dispute, and nothing is sent anywhere. Whoever opens it sees everything, every
            player’s money and cards included.
          </p>
          {location.protocol === "file:" && (
            <p class="muted">
              This page was opened from a file, so the link works only on this device. To send the dispute, save it as a
              file.
            </p>
          )}
          <input
            class="text"
            readOnly
            aria-label="Link"
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="chips">
            <button class="primary" onClick={() => copy(link, "The link is copied")}>
              Copy the link
            </button>
            {"share" in navigator && (
              <button
                class="chip"
                onClick={() => void navigator.share({ title: session.title, url: link }).catch(() => undefined)}
              >
                Send it
              </button>
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}

function Tables(): JSX.Element {
  const table = useTable();
  const [{ text: source }, { step }] = [table.file.now.value, table.drawing];
  const { value: drawing } = useLoaded(() => ruling.call("draw", { source, step }), [source, step]);
  return (
    <>
      {drawing?.[table.view.value]?.tables.map((each) => (
        <Grid table={each} />
      ))}
    </>
  );
}

export function Menu({ session, onClose }: Props): JSX.Element {
  const table = useTable();
  const [page, setPage] = useState<string>();
  const pages: Record<string, () => JSX.Element> = {
    "Facts from the rulebook": () => <FormAt path={["given"]} label="Facts" />,
    "How the sheet is read": () => <AllReadings />,
    "The whole starting position": () => <FormAt isStart path={["position"]} label="Position" />,
    "The position as tables": () => <Tables />,
  };
  const icons = [BookOpen, Scale, ListTree, Table2];
  const item = (Icon: LucideIcon, label: string, onClick: () => void): JSX.Element => (
    <button onClick={onClick}>
      <Icon size={20} /> {label}
    </button>
  );
  const act = (Icon: LucideIcon, label: string, work: () => void | Promise<void>): JSX.Element =>
    item(Icon, label, () => {
      onClose();
      attempt("That could not be done, as this browser’s storage is full or switched off", async () => work());
    });
  if (page === "share") return <Share session={session} onClose={onClose} />;
  if (page) {
    return (
      <Dialog key={page} title={page} banner={<VerdictStrip />} onClose={onClose}>
        {pages[page]?.()}
      </Dialog>
    );
  }
  return (
    <Dialog title="This dispute" onClose={onClose}>
      <TextInput
        label="Title"
        value={session.title}
        onChange={(value) =>
          session.file.edit([{ set: ["title"], value }], undefined, { label: "the change of title" })
        }
      />
      <div class="menu">
        {item(Link, "Share a link", () => session.hand("Share", () => setPage("share")))}
        {act(Download, "Save as a file", () => session.save())}
        {act(Printer, "Print the ruling", () => session.hand("Print", printOut))}
        {act(Bookmark, "Keep on this device", async () => {
          await session.keep();
          if (session.keeping.value === "kept") tell("It is kept, and listed on the first screen");
        })}
        {table.game === "colony" && item(Mail, "Open at the moderator’s desk", () => go("desk", session.id))}
        {Object.keys(pages).map((title, at) => item(icons[at] ?? BookOpen, title, () => setPage(title)))}
        {act(Map, "Keep the map, facts and readings for next time", async () => {
          await keepGiven(table.game, await session.file.whole());
          tell("An empty table now starts with all of these. Questions and worked disputes take what fits them");
        })}
      </div>
    </Dialog>
  );
}
