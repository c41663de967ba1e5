import type { JSX } from "preact";
import { books } from "../data/books";
import type { GameId } from "../engine/types";
import { Bar } from "../ui/bar";
import { Grid } from "../ui/grid";

export function Charts({ game }: { game: GameId }): JSX.Element {
  const { name, charts } = books[game].catalogue;
  return (
    <>
      <Bar over={name} title="The charts" />
      <main class="column">
        {charts.map((chart) => (
          <Grid key={chart.title} table={chart} />
        ))}
      </main>
    </>
  );
}
