// One clause, with its readings and its cases.

import type { JSX } from "preact";
import { books, clauseOf } from "../data/books";
import type { GameId } from "../engine/types";
import { href } from "../route";
import { openNew } from "../table/open";
import { Bar } from "../ui/bar";
import { clauseName } from "../words/names";
import { Prose, plain } from "../words/prose";
import { QuestionList } from "./ask";
import { Cases } from "./search";
import { Trouble } from "./trouble";

export function ClausePage({ game, id }: { game: GameId; id: string }): JSX.Element {
  const { name, switches, disputes } = books[game].catalogue;
  const clause = clauseOf(game, id);
  if (!clause) return <Trouble title="There is no such clause" message="The address may be cut short." />;
  const questions = books[game].questions.filter(({ clauses }) => clauses.includes(id));
  const part = (title: string, text: string | null | undefined): JSX.Element | null =>
    text && plain(game, text) ? (
      <section class="card">
        <h2>{title}</h2>
        <p>
          <Prose game={game} text={text} />
        </p>
      </section>
    ) : null;
  return (
    <>
      <Bar over={`${name} · ${clause.topic}`} title={clauseName(game, id)} up={href("sheet", game, clause.topic)} />
      <main class="column">
        {part("The sheet, in our words", clause.summary)}
        {questions.length > 0 && (
          <section class="card">
            <h2>Ask it</h2>
            <QuestionList questions={questions} />
          </section>
        )}
        {disputes.includes(id) && (
          <button class="primary" onClick={() => openNew(game, id)}>
            Open a dispute
          </button>
        )}
        {part("Our reading, which is not printed", clause.reading)}
        {switches
          .filter((reading) => reading.clauses.includes(id))
          .map(({ question, options }) => (
            <section class="card">
              <h2>
                <Prose game={game} text={question} />
              </h2>
              <ul class="points">
                {options.map(([, meaning], at) => (
                  <li>
                    <Prose game={game} text={meaning} /> {at === 0 && <em class="tag unfinished">Unless you switch</em>}
                  </li>
                ))}
              </ul>
            </section>
          ))}
        {part("What you supply", clause.given)}
        {clause.cases.length > 0 && (
          <section class="card">
            <h2>Worked disputes</h2>
            <Cases game={game} cases={clause.cases} />
          </section>
        )}
      </main>
    </>
  );
}
