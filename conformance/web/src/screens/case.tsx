// A worked case, to read whole. Any one of its moves opens as a dispute.

import type { JSX } from "preact";
import { gameName } from "../data/books";
import { explain, quick } from "../engine/client";
import type { GameId } from "../engine/types";
import { keptGiven } from "../store/kept";
import { openCase } from "../table/open";
import { Mark, standing } from "../table/verdict";
import { Bar } from "../ui/bar";
import { useLoaded } from "../ui/loaded";
import { Prose, plain } from "../words/prose";
import { Trouble } from "./trouble";

export function WorkedCase({ game, path }: { game: GameId; path: string }): JSX.Element {
  const { value: drawing, error } = useLoaded(async () => {
    const { text } = await quick.call("scenario", { path, kept: await keptGiven(game) });
    return quick.call("draw", { source: text, step: 0, brief: true });
  }, [path]);
  if (error) return <Trouble title="This could not be opened" message={explain(error)} />;
  const title = plain(game, drawing?.title ?? "");
  return (
    <>
      <Bar over={gameName(game)} title="A worked dispute" />
      <main class="column" aria-busy={!drawing}>
        {drawing && (
          <section class="card steps">
            <h2>{title}</h2>
            <p class="muted">Open the move that is most like yours, and change it.</p>
            <ol>
              {drawing.steps.map((step) => (
                <li key={step.number}>
                  <button onClick={() => openCase(game, path, title, step.number)}>
                    <span class="count">{step.number}</span>
                    <span class="words">
                      <span>
                        <Prose game={game} text={step.ruling?.sentences.join(" ") ?? "The position is impossible"} />
                      </span>
                    </span>
                    <Mark of={standing(step)} />
                  </button>
                </li>
              ))}
            </ol>
            {drawing.steps.length === 0 && (
              <button class="primary" onClick={() => openCase(game, path, title)}>
                Open its position
              </button>
            )}
          </section>
        )}
      </main>
    </>
  );
}
