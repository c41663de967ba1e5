// The gazette and each nation's statement, to copy or save. The page sends no mail.

import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { explain } from "../engine/client";
import { saveFile } from "../store/files";
import type { Session } from "../table/session";
import { useLoaded } from "../ui/loaded";
import { capital } from "../words/names";
import { ask } from "./desk";
import { CopyButton } from "./parts";

const FORMS = [
  ["eml", "eml", "Mail draft"],
  ["html", "html", "Page"],
  ["text", "txt", "Text"],
] as const;

export function ReportStage({ session }: { session: Session }): JSX.Element {
  const { text } = session.file.now.value;
  const { value, error, isStale } = useLoaded(() => ask(text, "reports", {}), [text]);
  if (!value || isStale)
    return <p role="status">{error && !isStale ? capital(explain(error)) : "Writing the reports…"}</p>;
  return (
    <>
      {value.open && <p class="strip undecided">Turn {value.turn} is still open, so these may yet change.</p>}
      {value.reports.map((report) => (
        <section key={report.name} class={`card post ${report.nation ?? "colony"}`} aria-label={capital(report.name)}>
          <details class="nest" open={!report.nation}>
            <summary>
              <h2>{capital(report.name)}</h2>
              <span>
                Turn {value.turn}, for {report.nation ? "its player alone" : "everyone"}
              </span>
            </summary>
            <pre tabIndex={0}>{report.text}</pre>
          </details>
          <div class="chips">
            <CopyButton label="Copy" text={report.text} />
            {FORMS.map(([form, ending, label]) => (
              <button
                key={form}
                class="chip"
                onClick={() => saveFile(`turn-${value.turn}-${report.name}.${ending}`, report[form])}
              >
                <Download size={16} /> {label}
              </button>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
