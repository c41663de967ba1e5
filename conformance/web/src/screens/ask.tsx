// A game's questions, and one of them as a card.

import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { Card } from "../cards/card";
import { cardLink, unpacked } from "../cards/link";
import { books, gameName } from "../data/books";
import type { GameId, QuestionEntry } from "../engine/types";
import { href } from "../route";
import { openNew } from "../table/open";
import { Bar } from "../ui/bar";
import { Trouble } from "./trouble";

export function QuestionList({ questions }: { questions: QuestionEntry[] }): JSX.Element {
  return (
    <ul class="cases">
      {questions.map((question) => (
        <li key={question.game + question.name}>
          <a href={cardLink(question)}>
            <span>{question.about}</span> <ChevronRight size={16} />
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Ask({
  game,
  name,
  data,
}: {
  game: GameId;
  name: string | undefined;
  data: string | undefined;
}): JSX.Element {
  const { questions, catalogue } = books[game];
  if (!name) {
    return (
      <>
        <Bar over={gameName(game)} title="Questions" />
        <main class="column">
          <section class="card">
            <h2>What do you want to know?</h2>
            <QuestionList questions={questions} />
          </section>
        </main>
      </>
    );
  }
  const [question, first] = [questions.find((each) => each.name === name), data ? unpacked(data) : undefined];
  if (!question || (data && !first))
    return (
      <Trouble title="This link could not be opened" message="It is damaged or cut short, or is of a newer version." />
    );
  const clause = question.clauses.find((id) => catalogue.disputes.includes(id));
  return (
    <>
      <Bar over={gameName(game)} title="A question" up={href("ask", game)} />
      <main class="column">
        <Card question={question} first={first} />
        {clause && (
          <button class="quiet" onClick={() => openNew(game, clause)}>
            Set it out on the table instead
          </button>
        )}
      </main>
    </>
  );
}
