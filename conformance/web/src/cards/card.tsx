// A question as a card: a few plain inputs, and the figure beneath them. It is made from the engine's table of questions.

import { useSignal } from "@preact/signals";
import { Link } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { books, gameName } from "../data/books";
import { fieldsOf, isEmpty, textOf, type Fields } from "../data/json";
import { conform, fieldOf, type Shape } from "../data/shape";
import { explain, quick } from "../engine/client";
import type { Answered, GameId, QuestionEntry } from "../engine/types";
import { RecordEditor } from "../forms/record";
import { formsOf, guides } from "../games";
import { readdress } from "../route";
import { keptGiven } from "../store/kept";
import { ScopeContext, type Scope } from "../table/context";
import { Reading } from "../table/readings";
import { Cites } from "../table/ruling";
import { copy } from "../ui/copy";
import { useLoaded } from "../ui/loaded";
import { clauseName } from "../words/names";
import { Prose } from "../words/prose";
import { cardLink, type Filled } from "./link";

/** The switches that this referee's group has agreed to read another way. */
async function keptReadings(game: GameId): Promise<Fields> {
  const source = await keptGiven(game);
  const readings = fieldsOf(source && fieldsOf((await quick.call("draw", { source, step: 0 })).setup).readings);
  const switched = books[game].catalogue.switches.filter(
    ({ id, options }) => readings[id] && readings[id] !== options[0]?.[0],
  );
  return Object.fromEntries(switched.map(({ id }) => [id, readings[id]]));
}

interface AnswerProps {
  game: GameId;
  form: Shape;
  answered: Answered;
}

function Answer({ game, form, answered: { needs, message, cites, "rests-on": restsOn } }: AnswerProps): JSX.Element {
  if (needs.length > 0) {
    return (
      <div class="answer unfinished">
        <h3>For an answer, fill in</h3>
        <ul class="points">
          {needs.map((need) => (
            <li>“{fieldOf(form, need.key)?.label ?? <Prose game={game} text={need.message} bare />}”</li>
          ))}
        </ul>
      </div>
    );
  }
  return (
    <div class="answer legal">
      <h3>The answer, under {cites.map((id) => clauseName(game, id)).join(", ")}</h3>
      <p class="figure">
        <Prose game={game} text={message} />
      </p>
      {restsOn.map(({ kind, message }) => (
        <p class="basis">
          {kind === "reading" ? "Our reading, which is not printed: " : "Assumed: "}
          <Prose game={game} text={message} />
        </p>
      ))}
    </div>
  );
}

/** It starts empty, so that no figure of ours is taken for the referee's own. */
export function Card({ question, first }: { question: QuestionEntry; first?: Filled | undefined }): JSX.Element {
  const { game, name, about, clauses, example } = question;
  const form = formsOf(game).question(name);
  const fitted = (values: unknown): Fields => fieldsOf(conform(form, values));
  const filled = useSignal<Filled>({ values: fitted(first?.values), readings: first?.readings ?? {} });
  const { values, readings } = filled.value;
  // A link is answered as its sender saw it.
  const kept = useMemo(async () => (first ? {} : keptReadings(game)), []);
  const { value, error, isStale } = useLoaded(async () => {
    const all = { ...(await kept), ...readings } as Record<string, string>;
    return { readings: all, answered: await quick.call("question", { game, question: name, values, readings: all }) };
  }, [values, readings]);
  const link = (): string =>
    cardLink(question, { ...filled.value, readings: { ...value?.readings, ...filled.value.readings } });
  const fill = (part: Partial<Filled>): void => {
    filled.value = { ...filled.value, ...part };
    readdress(link());
  };
  const scope = useMemo<Scope>(() => {
    const guide = guides[game];
    return { game, guide, options: (kind) => guide.names[kind]?.printed?.() ?? [] };
  }, [game]);
  const others = value?.answered["turns-on"] ?? [];
  return (
    <ScopeContext.Provider value={scope}>
      <section class={`card ask ${game}`} aria-label={about} aria-busy={isStale}>
        <p class="over">{gameName(game)}</p>
        <h2>{about}</h2>
        <RecordEditor shape={form} label={about} value={values} onChange={(next) => fill({ values: fitted(next) })} />
        <div role="status" aria-label="The answer">
          {value && <Answer game={game} form={form} answered={value.answered} />}
          {error !== undefined && (
            <p class="answer unfinished">
              <Prose game={game} text={explain(error)} />
            </p>
          )}
        </div>
        {books[game].catalogue.switches
          .filter(({ id }) => others.some((other) => other.reading === id))
          .map((reading) => (
            <div class="ground" key={reading.id}>
              <h3>This turns on how the sheet is read</h3>
              <Reading
                reading={reading}
                chosen={textOf(readings[reading.id] ?? value?.readings[reading.id])}
                others={others.map((other) => ({ ...other, sentences: [other.message] }))}
                onPick={(option) => fill({ readings: { ...readings, [reading.id]: option } })}
              />
            </div>
          ))}
        <div class="game-foot">
          <button class="quiet" onClick={() => fill({ values: isEmpty(values) ? fitted(example) : {} })}>
            {isEmpty(values) ? "Show an example" : "Clear"}
          </button>
          <button class="quiet" onClick={() => copy(new URL(link(), location.href).href, "The link is copied")}>
            <Link size={16} /> Copy its link
          </button>
        </div>
        <Cites game={game} cites={value && !value.answered.needs.length ? value.answered.cites : clauses.slice(0, 2)} />
      </section>
    </ScopeContext.Provider>
  );
}
