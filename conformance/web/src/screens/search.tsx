// What a question finds.

import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { gameName } from "../data/books";
import { explain, quick } from "../engine/client";
import type { Found, GameId } from "../engine/types";
import { go, href } from "../route";
import { openCase, openNew } from "../table/open";
import { useLoaded } from "../ui/loaded";
import { capital, clauseName } from "../words/names";
import { Prose, plain } from "../words/prose";

export function Cases({ game, cases }: { game: GameId; cases: Found["cases"] }): JSX.Element {
  return (
    <ul class="cases">
      {cases.map(({ path, title }) => (
        <li key={path}>
          <button onClick={() => openCase(game, path, title)}>
            <span>{capital(plain(game, title))}</span> <ChevronRight size={16} />
          </button>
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
  return (
    <section aria-label="What was found" aria-busy={isStale}>
      <p class="muted" role="status">
        {error !== undefined
          ? explain(error)
          : !value
            ? "Looking…"
            : value.found.length === 0 && (
                <>
                  Nothing on the sheets fits those words. Try others, or{" "}
                  <a href={href("sheet", game ?? "armada")}>browse a sheet</a>. If no sheet speaks of it, the rulebook
                  stands.
                </>
              )}
      </p>
      <ul class="results">
        {value?.found.map((found) => (
          <Result key={found.game + found.clause} found={found} />
        ))}
      </ul>
    </section>
  );
}
