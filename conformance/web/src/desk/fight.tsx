// The turn's battles at sea, a round at a time. How each stands is read from the game, so nothing is lost with the screen.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { entries } from "../data/json";
import type { Option } from "../data/shape";
import { explain } from "../engine/client";
import type { Session } from "../table/session";
import { Toggles } from "../ui/buttons";
import { useLoaded } from "../ui/loaded";
import { capital, counted, listed, named } from "../words/names";
import { Prose } from "../words/prose";
import { ask, command, nationsOf, powerOf, type Desk, type Fields, type StageProps } from "./desk";
import { Answering, ordersFor, withAnswers } from "./map";
import { Act, Field, optionsOf, Pick, Several } from "./parts";

type Battle = Desk["battles"][number];
type Tolls = Battle["rounds"][number]["tolls"];
type Toll = NonNullable<Tolls[keyof Tolls]>;
type Targets = NonNullable<Fields<"battle">["targets"]>;
type Sides = [string, string];

const TARGETS: { value: Targets; label: string; help: string }[] = [
  { value: "spread", label: "Line on line", help: "Strongest fires at strongest. Merchants are fired at last." },
  { value: "all", label: "Merchants too", help: "Strongest fires at strongest, with the merchants in the line." },
  { value: "focus", label: "Weakest first", help: "Fire gathers on the weakest armed enemy, then on the next." },
];

function toll(nation: string, { shots, hits, lost, crippled }: Toll): string {
  const pieces = (all: Toll["lost"]): string => listed(all.map(({ name }) => named(name)));
  return [
    `${capital(nation)} hits with ${hits} of ${counted(shots, "shot")}.`,
    lost.length > 0 ? `It loses ${pieces(lost)}.` : "",
    crippled.length > 0 ? `${pieces(crippled)} ${crippled.length > 1 ? "are" : "is"} crippled.` : "",
  ].join(" ");
}

function Rounds({ session, rounds }: { session: Session; rounds: Battle["rounds"] }): JSX.Element {
  const steps = session.file.drawing.value?.steps;
  return (
    <ol class="rounds" aria-label="Rounds" aria-live="polite">
      {rounds.map(({ step, tolls }, at) => (
        <li key={step}>
          <details class="nest">
            <summary>
              <b>Round {at + 1}</b> <span>Every die</span>
            </summary>
            <div>
              {steps?.[step - 1]?.ruling?.points.map(({ message }) => (
                <small>
                  <Prose game="colony" text={message} />
                </small>
              ))}
            </div>
          </details>
          {entries<Toll>({ ...tolls }).map(([nation, each]) => (
            <p key={nation}>{toll(nation, each)}</p>
          ))}
        </li>
      ))}
    </ol>
  );
}

function Remnant({ side: { nations, left, crippled } }: { side: Battle["left"][number] }): JSX.Element {
  return (
    <p class={`ledger ${nations[0] ?? ""}`}>
      <b>{listed(nations.map(capital))}</b>
      {Object.entries(left).map(([kind, count]) => (
        <span>{counted(count, kind)}</span>
      ))}
      {Object.keys(left).length === 0 && <span>Nothing left</span>}
      {crippled > 0 && <small>{crippled} crippled</small>}
    </p>
  );
}

/** The pieces of a side that are still in play. */
function piecesOf(desk: Desk, side: string): string[] {
  const isIn = (nation: string, name: string): boolean => side.split("+").includes(`${nation}:${name}`);
  return desk.powers.flatMap(({ nation, forces }) =>
    forces.flatMap(({ name, pieces }) => (isIn(nation, name) ? pieces : [])),
  );
}

/** The next round between two sides. */
function Firing({ session, desk, sides, at }: StageProps & { sides: Sides; at: string }): JSX.Element {
  const { text } = session.file.now.value;
  const [targets, setTargets] = useState<Targets>("spread");
  const [aims, setAims] = useState(new Map<string, string>());
  const [ours = [], theirs = []] = sides.map((side) => piecesOf(desk, side));
  const aimed = [...aims].filter((pair) => pair.every((name) => [...ours, ...theirs].includes(name)));
  const request = { sides, targets, aim: aimed.map((pair) => pair.join("=")) };
  const plan = useLoaded(() => ask(text, "battle", { ...request, rounds: 0 }), [text, JSON.stringify(request)]);
  const { next = [], refused } = plan.value ?? {};
  const [objection] = [...(refused?.reasons ?? []), ...(refused?.needs ?? [])];
  const nations = sides.flatMap((side) => side.split("+").map((force) => force.split(":")[0] ?? ""));
  const answered = ordersFor(desk, at, nations);
  const fight = (): Promise<unknown> =>
    session.file.rewrite(async (source) => {
      const { text } = await ask(source, "battle", { ...request, at });
      return { text: text ? await withAnswers(text, answered, at) : null };
    }, "a round of fire");
  if (plan.error !== undefined || objection) {
    return (
      <p class="strip illegal" role="status">
        <Prose game="colony" text={objection?.message ?? explain(plan.error)} />
      </p>
    );
  }
  return (
    <div class="results" hidden={next.length === 0} aria-busy={plan.isStale}>
      <Toggles
        look="tabs"
        label="Targets"
        options={TARGETS}
        chosen={targets}
        onPick={(value) => setTargets(value as Targets)}
      />
      <small>{TARGETS.find(({ value }) => value === targets)?.help}</small>
      <details class="nest">
        <summary>
          <b>Who fires at whom</b>
        </summary>
        <div>
          {next.map(([by, at]) => (
            <label key={by} class="aim">
              {named(by)}
              <select value={at} onChange={(event) => setAims(new Map(aims).set(by, event.currentTarget.value))}>
                {[...new Set([at, ...(ours.includes(by) ? theirs : ours)])].map((name) => (
                  <option key={name} value={name}>
                    {named(name)}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
      </details>
      <Answering orders={answered} />
      <Act isPrimary label="Fight a round" disabled={plan.isStale} work={fight} />
    </div>
  );
}

/** A nation's own forces, and then those of the others who may join it. */
function forcesOf(desk: Desk, own: string, enemy: string): Option[] {
  const joiners = powerOf(desk, own)?.joiners as Record<string, string[] | undefined> | undefined;
  return [own, ...(joiners?.[enemy] ?? [])].flatMap((nation) =>
    (powerOf(desk, nation)?.forces ?? []).map(({ name, kind }) => {
      const label = kind === "fort" ? `Fort at ${named(name)}` : `${named(name)}${kind === "fleet" ? " fleet" : ""}`;
      return { value: `${nation}:${name}`, label: nation === own ? label : `${capital(nation)}: ${label}` };
    }),
  );
}

export function AtSea({ session, desk }: StageProps): JSX.Element {
  const atWar = desk.powers.find(({ enemies }) => enemies.length > 0);
  const [nations, setNations] = useState<Sides>();
  const [place, setPlace] = useState("");
  const [picked, setPicked] = useState<string[]>();
  const [one, other] = nations ?? [atWar?.nation ?? "", atWar?.enemies[0] ?? ""];
  const offered = one && other && one !== other ? [forcesOf(desk, one, other), forcesOf(desk, other, one)] : [];
  const chosen = picked ?? offered.flatMap(([first]) => first?.value ?? []);
  const [ours, theirs] = offered.map((forces) =>
    forces.flatMap(({ value }) => (chosen.includes(value) ? value : [])).join("+"),
  );
  const pick = (both: Sides): void => {
    setNations(both);
    setPicked(undefined);
  };
  const open = desk.battles.findLast(({ result }) => !result);
  const sides = open?.sides ?? (ours && theirs ? ([ours, theirs] as Sides) : undefined);
  const end = (label: string, won: string | undefined): JSX.Element | undefined =>
    open && (
      <Act
        label={label}
        work={() =>
          command(session, "battle", { sides: open.sides, won }, "the battle’s result").then(() => setPlace(""))
        }
      />
    );
  const all = optionsOf(nationsOf(desk));
  return (
    <section class="card" aria-label="A battle at sea">
      <h2>A battle at sea</h2>
      {desk.battles.map(({ left, place, rounds, result }) => (
        <details key={rounds[0]?.step} class="nest" open={!result}>
          <summary>
            <p>
              {left.map((side) => listed(side.nations.map(capital))).join(" against ")}
              {place && ` (${place})`}
              {result && <b>. {result}.</b>}
            </p>
          </summary>
          <div>
            <Rounds session={session} rounds={rounds} />
            <div class="remnants">
              {left.map((side) => (
                <Remnant side={side} />
              ))}
            </div>
          </div>
        </details>
      ))}
      {!open && (
        <>
          <div class="remnants">
            <Pick label="One side" options={all} value={one} onPick={(nation) => pick([nation, other])} />
            <Pick label="The other side" options={all} value={other} onPick={(nation) => pick([one, nation])} />
          </div>
          <Field label="Where at sea" value={place} onInput={setPlace} />
          {offered.map((forces, at) => (
            <Several label={`For ${capital(at ? other : one)}`} options={forces} chosen={chosen} onChange={setPicked} />
          ))}
        </>
      )}
      {sides && (
        <Firing
          key={sides.join()}
          session={session}
          desk={desk}
          sides={sides}
          at={open ? (open.place ?? "") : place.trim()}
        />
      )}
      {open && (
        <>
          <h3>When it is over</h3>
          <div class="chips">
            {open.left.map(({ nations }) => end(`${listed(nations.map(capital))} won`, nations[0]))}
            {end("Nobody won", "nobody")}
          </div>
          <small>A fort that still stands gains its chip, unless its side has lost.</small>
        </>
      )}
    </section>
  );
}
