// A game's sheet, or one topic of it.

import type { JSX } from "preact";
import { books } from "../data/books";
import type { GameId } from "../engine/types";
import { href } from "../route";
import { openNew } from "../table/open";
import { Bar } from "../ui/bar";
import { capital, clauseName } from "../words/names";
import { Prose } from "../words/prose";

export function Sheet({ game, topic }: { game: GameId; topic: string | undefined }): JSX.Element {
  const { name, sheet, topics, disputes } = books[game].catalogue;
  const one = topics.filter((each) => each.topic === topic);
  return (
    <>
      <Bar over={name} title={capital(one[0]?.topic ?? "The whole sheet")} />
      <main class="column">
        <p class="muted">{capital(sheet)}, in our words.</p>
        {(one.length ? one : topics).map((each) => (
          <section key={each.topic}>
            <h2 class={one.length ? "unseen" : "topic"}>{capital(each.topic)}</h2>
            <ul class="results">
              {each.clauses.map(({ id, summary }) => (
                <li class={`card clause ${game}`} key={id}>
                  <h3 class="over">{clauseName(game, id)}</h3>
                  <p>
                    <Prose game={game} text={summary} />
                  </p>
                  <div class="game-foot">
                    {disputes.includes(id) && (
                      <button class="quiet" onClick={() => openNew(game, id)}>
                        Open a dispute
                      </button>
                    )}
                    <a class="quiet" href={href("clause", game, id)}>
                      Readings and cases
                    </a>
                  </div>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </main>
    </>
  );
}
