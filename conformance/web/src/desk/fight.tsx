// One battle at sea, a round at a time.

import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answers, Requests } from "referee-engine/core.js";
import { entries } from "../data/json";
import { explain } from "../engine/client";
import type { Session } from "../table/session";
import { Toggles } from "../ui/buttons";
import { useLoaded } from "../ui/loaded";
import { attempt, tell } from "../ui/notices";
import { capital, counted, listed, named } from "../words/names";
import { Prose } from "../words/prose";
import { ask, command, enter, piecesOf, type Nation, type Position } from "./desk";
import { forcesAgainst, type Force } from "./forces";

type Fought = Answers<"colony">["battle"];
type Round = Fought["rounds"][number];
type Toll = NonNullable<Round["tolls"][keyof Round["tolls"]]>;
type Targets = NonNullable<Requests["battle"]["targets"]>;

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

function Rounds({ session, rounds, names }: { session: Session; rounds: Round[]; names: string[] }): JSX.Element {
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
                  <Prose game="colony" text={message} names={names} />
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

function Remnant({ side: { nations, left, crippled } }: { side: Fought["sides"][number] }): JSX.Element {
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

interface Props {
  session: Session;
  position: Position;
  nations: [Nation, Nation];
}

export function Fight({ session, position, nations: [one, other] }: Props): JSX.Element {
  const { text } = session.file.now.value;
  const offered = [forcesAgainst(position, one, other), forcesAgainst(position, other, one)];
  const [chosen, setChosen] = useState(() => offered.flatMap(([first]) => first?.value ?? []));
  const [targets, setTargets] = useState<Targets>("spread");
  const [aims, setAims] = useState(new Map<string, string>());
  const [log, setLog] = useState<Fought[]>([]);
  const [result, setResult] = useState<{ step: number; words: string }>();

  const [ours = [], theirs = []] = offered.map((forces) => forces.filter(({ value }) => chosen.includes(value)));
  const side = (forces: Force[]): string => forces.map(({ value }) => value).join("+");
  const pieces = (forces: Force[]): string[] => forces.flatMap((force) => force.pieces);
  const present = pieces([...ours, ...theirs]);
  const aim = [...aims].filter((pair) => pair.every((name) => present.includes(name))).map((pair) => pair.join("="));
  const request = { sides: [side(ours), side(theirs)] as [string, string], targets, aim };
  const isReady = ours.length > 0 && theirs.length > 0;
  const plan = useLoaded(
    async () => (isReady ? ask(text, "battle", { ...request, rounds: 0 }) : undefined),
    [text, JSON.stringify(request)],
  );

  // What has been undone is in the game no longer.
  const steps = session.file.drawing.value?.steps.length ?? 0;
  const fought = log.filter(({ rounds }) => rounds.every((round) => round.step <= steps));
  const ended = result && result.step <= steps ? result.words : undefined;
  // A fleet that is all sunk can no longer be named, so the last round tells how it ended.
  const now = plan.value ?? fought.at(-1);
  const next = plan.value?.next ?? [];
  const fight = (): void =>
    attempt("That round was not fought", async () => setLog([...fought, await command(session, "battle", request)]));
  const decide = (winners: Nation[], losers: Nation[], words: string): void =>
    attempt("That result was not entered", async () => {
      await enter(session, `naval-battle winners=${winners.join()} losers=${losers.join()}`);
      setResult({ step: steps + 1, words });
      tell("The result is entered");
    });
  const again = (): void => {
    setLog([]);
    setResult(undefined);
  };
  const toggle = (value: string): void =>
    setChosen(chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]);
  const [objection] = [...(now?.refused?.reasons ?? []), ...(now?.refused?.needs ?? [])];
  return (
    <>
      {!ended && (
        <>
          {[one, other].map((nation, at) => (
            <div class="words" key={nation}>
              <h3>For {capital(nation)}</h3>
              <Toggles label={`For ${capital(nation)}`} options={offered[at] ?? []} chosen={chosen} onPick={toggle} />
              {offered[at]?.length === 0 && <small>It has no ships or forts left.</small>}
            </div>
          ))}
          <h3>Targets</h3>
          <Toggles
            look="tabs"
            label="Targets"
            options={TARGETS}
            chosen={targets}
            onPick={(value) => setTargets(value as Targets)}
          />
          <small>{TARGETS.find(({ value }) => value === targets)?.help}</small>
          <details class="nest" hidden={next.length === 0}>
            <summary>
              <b>Who fires at whom</b>
            </summary>
            <div>
              {next.map(([by, at]) => (
                <label key={by} class="aim">
                  {named(by)}
                  <select value={at} onChange={(event) => setAims(new Map(aims).set(by, event.currentTarget.value))}>
                    {pieces(pieces(ours).includes(by) ? theirs : ours).map((name) => (
                      <option key={name} value={name}>
                        {named(name)}
                      </option>
                    ))}
                  </select>
                </label>
              ))}
            </div>
          </details>
        </>
      )}
      <Rounds session={session} rounds={fought.flatMap(({ rounds }) => rounds)} names={piecesOf(session)} />
      <div class="remnants">
        {now?.sides.map((each) => (
          <Remnant side={each} />
        ))}
      </div>
      {(plan.error !== undefined || objection) && (
        <p class="strip illegal" role="status">
          <Prose game="colony" text={objection?.message ?? explain(plan.error)} />
        </p>
      )}
      {ended && (
        <>
          <p class="strip legal">{ended}.</p>
          <button class="chip" onClick={again}>
            Another battle
          </button>
        </>
      )}
      {!ended && next.length > 0 && (
        <button class="primary" disabled={plan.isStale} onClick={fight}>
          <Dices size={18} /> Fight a round
        </button>
      )}
      {!ended && now && (
        <>
          <h3>When it is over</h3>
          <div class="chips">
            {now.sides.map((winners, at) => {
              const losers = now.sides[at ? 0 : 1];
              const words = `${listed(winners.nations.map(capital))} won`;
              return (
                <button class="chip" onClick={() => decide(winners.nations, losers.nations, words)}>
                  {words}
                </button>
              );
            })}
          </div>
        </>
      )}
    </>
  );
}
