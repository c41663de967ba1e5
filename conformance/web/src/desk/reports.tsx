// The gazette and each nation's statement, to copy, save or start a mail with.

import { ChevronLeft, ChevronRight, Download, Send } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answers } from "referee-engine/core.js";
import { explain } from "../engine/client";
import { saveFile } from "../store/files";
import { IconButton } from "../ui/buttons";
import { copy } from "../ui/copy";
import { useLoaded } from "../ui/loaded";
import { capital } from "../words/names";
import { Prose } from "../words/prose";
import { ask, type StageProps } from "./desk";
import { Paper } from "./paper";
import { CopyButton } from "./parts";

type Report = Answers<"colony">["reports"]["reports"][number];

function ReportCard({ report, turn }: { report: Report; turn: number }): JSX.Element {
  const { name, nation } = report;
  const save = (label: string, ending: string, text: string): JSX.Element => (
    <button class="chip" onClick={() => saveFile(`turn-${turn}-${name}.${ending}`, text)}>
      <Download size={16} /> {label}
    </button>
  );
  return (
    <section class={`card post ${nation ?? "colony gazette"}`} aria-label={capital(name)}>
      <details class="nest" open={!nation}>
        <summary>
          <h2>{capital(name)}</h2>
          <span>For {nation ? "its player alone" : "everyone"}</span>
        </summary>
        <Paper html={report.html} />
        <p class="chips">
          {save("Web page", "html", report.html)}
          {save("Text", "txt", report.text)}
          {report.case && save("Order pad file", "toml", report.case)}
        </p>
      </details>
      <div class="chips">
        <a class="chip" href={report.mailto} onClick={() => copy(report.text, "It is copied, to paste into the mail")}>
          <Send size={16} /> Start a mail
        </a>
        <CopyButton label="Copy" text={report.text} />
        {save("Mail draft", "eml", report.eml)}
      </div>
    </section>
  );
}

export function ReportStage({ session, desk }: StageProps): JSX.Element {
  const { text } = session.file.now.value;
  const [turn, setTurn] = useState<number>();
  // A link to a file on this device would be of no use to a player.
  const page = location.protocol === "file:" ? undefined : location.href;
  const { value, error, isStale } = useLoaded(() => ask(text, "reports", { turn, cases: true, page }), [text, turn]);
  if (!value) {
    return (
      <p class="card" role="status" aria-busy={isStale}>
        {error ? <Prose game="colony" text={explain(error)} /> : "Writing the reports…"}
      </p>
    );
  }
  const first = session.file.drawing.value?.start?.turn ?? 1;
  return (
    <>
      <div class="turns">
        <IconButton
          icon={ChevronLeft}
          label="Earlier turn"
          disabled={value.turn <= first}
          onClick={() => setTurn(value.turn - 1)}
        />
        <h2>Reports of turn {value.turn}</h2>
        <IconButton
          icon={ChevronRight}
          label="Later turn"
          disabled={value.turn >= desk.turn}
          onClick={() => setTurn(value.turn + 1)}
        />
      </div>
      {value.open && <p class="strip undecided">Turn {value.turn} is still open, so these may yet change.</p>}
      <div class="posts" aria-busy={isStale} inert={isStale}>
        {value.reports.map((report) => (
          <ReportCard key={report.name} report={report} turn={value.turn} />
        ))}
      </div>
    </>
  );
}
