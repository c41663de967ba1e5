// What a question finds.

import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { Card } from "../cards/card";
import { gameName } from "../data/books";
import { explain, quick } from "../engine/client";
import type { Found, GameId } from "../engine/types";
import { go, href } from "../route";
import { openNew } from "../table/open";
import { useLoaded } from "../ui/loaded";
import { capital, clauseName } from "../words/names";
import { Prose, plain } from "../words/prose";
import { QuestionList } from "./ask";

export function Cases({ game, cases }: { game: GameId; cases: Found["cases"] }): JSX.Element {
  return (
    <ul class="cases">
      {cases.map(({ path, title }) => (
        <li key={path}>
          <a href={href("case", game, path)}>
            <span>{capital(plain(game, title))}</span> <ChevronRight size={16} />
          </a>
        </li>
      ))}
    </ul>
  );
}

function Result({ found: { game, clause, summary, dispute, cases } }: { found: Found }): JSX.Element {
  return (
    <li class={`card result ${game}`}>
      <button class="result-main" onClick={() => (dispute ? openNew(game, clause) : go("clause", game, clause))}>
        <span class="over">
          {gameName(game)} · {clauseName(game, clause)}
        </span>
        <span>
          <Prose game={game} text={summary} />
        </span>
        <span class="go">
          {dispute ? "Open a dispute" : "Read the clause"} <ChevronRight size={16} />
        </span>
      </button>
      <Cases game={game} cases={cases.slice(0, 2)} />
    </li>
  );
}

export function Results({ query, game }: { query: string; game: GameId | undefined }): JSX.Element {
  const { value, error, isStale } = useLoaded(() => quick.call("find", { query, game }), [query, game]);
  const [best, ...others] = value?.covered ? value.questions : [undefined, ...(value?.questions ?? [])];
  return (
    <section class="results" aria-label="What was found" aria-busy={isStale}>
      <div role="status" class="found">
        {!value && <p class="muted">{error === undefined ? "Looking…" : explain(error)}</p>}
        {value?.silent && (
          <div class="card silent">
            <h2>
              <Prose game="main" text={value.silent} />
            </h2>
            <p class="muted">
              If you think that a sheet does speak of it, try other words, or{" "}
              <a href={href("sheet", game ?? value.found[0]?.game ?? "armada")}>browse the sheet</a>.
            </p>
          </div>
        )}
      </div>
      {best && <Card key={best.game + best.name} question={best} />}
      {others.length > 0 && (
        <div class="card">
          <h3>{best ? "Or did you mean" : "The nearest questions"}</h3>
          <QuestionList questions={others.filter((question) => question !== undefined)} />
        </div>
      )}
      {value && value.found.length > 0 && (best ?? !value.covered) && (
        <h3>{best ? "For the table" : "The nearest clauses"}</h3>
      )}
      <ul class="results">
        {value?.found.map((found) => (
          <Result key={found.game + found.clause} found={found} />
        ))}
      </ul>
    </section>
  );
}
