import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Bar } from "../ui/bar";

export function About(): JSX.Element {
  const [licences, setLicences] = useState<string>();
  return (
    <>
      <Bar title="About this page" />
      <main class="column">
        <section class="card">
          <h2>What it rules on</h2>
          <p>
            Each of these games was corrected by a published sheet. This page knows the sheets and not the rulebooks, so
            “legal” means that nothing on the sheet objects. Where it needs a fact from the rulebook, it asks you.
          </p>
          <p>
            The clauses are put in our own words. Those words and our readings were written by a language model, and a
            ruling says when it rests on a reading.
          </p>
        </section>
        <section class="card">
          <h2>Where your games are</h2>
          <p>
            They stay in this browser, and nothing is sent anywhere. The page asks the browser to keep them for good,
            but Safari may still erase them after a week with no visit. So save a long game as a file too.
          </p>
          <p>To use the page with no signal, choose “Add to Home Screen” in your browser.</p>
        </section>
        <details
          class="card nest"
          onToggle={() => setLicences(JSON.parse(document.getElementById("licences")?.textContent ?? '""') as string)}
        >
          <summary>
            <b>Licences of its libraries and fonts</b>
          </summary>
          <p class="licences">{licences}</p>
        </details>
      </main>
    </>
  );
}
