// A fleet against a fleet, a round at a time.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answers, Requests } from "referee-engine/core.js";
import { explain } from "../engine/client";
import { href } from "../route";
import type { Session } from "../table/session";
import { Toggles } from "../ui/buttons";
import { useLoaded } from "../ui/loaded";
import { attempt, tell } from "../ui/notices";
import { capital, listed, named } from "../words/names";
import { ask, command, counted, enter, positionOf, type Position } from "./desk";

type Fought = Answers<"colony">["battle"];
type Round = Fought["rounds"][number];
type Toll = NonNullable<Round["tolls"][keyof Round["tolls"]]>;
type Targets = NonNullable<Requests["battle"]["targets"]>;

const TARGETS: { value: Targets; label: string }[] = [
  { value: "spread", label: "Line on line" },
  { value: "all", label: "Merchants too" },
  { value: "focus", label: "Weakest first" },
];

/** Every fleet, fort and ship in no fleet, as the engine names a side and as a player does. */
function forces({ ships, forts }: Position): Map<string, string> {
  const all = new Map<string, string>();
  for (const [name, { nation, fleet }] of Object.entries(ships ?? {})) {
    all.set(`${nation}:${fleet ?? name}`, `${capital(nation)}: ${fleet ? `${named(fleet)} fleet` : named(name)}`);
  }
  for (const [name, { nation }] of Object.entries(forts ?? {})) {
    all.set(`${nation}:${name}`, `${capital(nation)}: the fort at ${named(name)}`);
  }
  return new Map([...all].sort());
}

function toll(nation: string, { shots, hits, lost, crippled }: Toll): string {
  const pieces = (all: Toll["lost"]): string => listed(all.map(({ name }) => named(name)));
  return [
    `${capital(nation)} hits with ${hits} of ${counted(shots, "shot")}.`,
    lost.length > 0 ? `Lost: ${pieces(lost)}.` : "",
    crippled.length > 0 ? `Crippled: ${pieces(crippled)}.` : "",
  ].join(" ");
}

function remnant({ nations, left, crippled }: Fought["sides"][number]): string {
  const pieces = listed(Object.entries(left).map(([kind, count]) => counted(count, kind))) || "nothing left";
  return `${listed(nations.map(capital))}: ${pieces}${crippled > 0 ? ` (${crippled} crippled)` : ""}`;
}

function Fight({ session, sides }: { session: Session; sides: [string, string] }): JSX.Element {
  const { text } = session.file.now.value;
  const [targets, setTargets] = useState<Targets>("spread");
  const [log, setLog] = useState<Fought[]>([]);
  const [won, setWon] = useState<string>();
  const plan = useLoaded(() => ask(text, "battle", { sides, targets, rounds: 0 }), [text, targets]);
  // A round that has been undone is in the game no longer.
  const steps = session.file.drawing.value?.steps.length ?? 0;
  const fought = log.filter(({ rounds }) => rounds.every((round) => round.step <= steps));
  // A fleet that is all sunk can no longer be named, so the last round tells how it ended.
  const now = plan.value ?? fought.at(-1);
  const fight = (): void =>
    attempt("That round was not fought", async () => {
      const round = await command(session, "battle", { sides, targets });
      setLog([...fought, round]);
    });
  const decide = (winners: string[], losers: string[]): void =>
    attempt("That result was not entered", async () => {
      await enter(session, [`naval-battle winners=${winners.join()} losers=${losers.join()}`]);
      setWon(session.file.now.value.text);
      tell("The result is entered");
    });
  if (!now) return <p role="status">{plan.error ? capital(explain(plan.error)) : "Lining up…"}</p>;
  const [one, other] = now.sides;
  return (
    <>
      <Toggles
        look="tabs"
        label="Targets"
        options={TARGETS}
        chosen={targets}
        onPick={(value) => setTargets(value as Targets)}
      />
      <ol class="rounds" aria-label="Rounds" aria-live="polite">
        {fought
          .flatMap(({ rounds }) => rounds)
          .map(({ step, tolls }, at) => (
            <li key={step}>
              <h3>Round {at + 1}</h3>
              {Object.entries(tolls).map(([nation, each]) => (
                <p key={nation}>{toll(nation, each)}</p>
              ))}
            </li>
          ))}
      </ol>
      {now.sides.map((side) => (
        <p key={side.nations.join()}>
          <b>{remnant(side)}</b>
        </p>
      ))}
      {now.refused && (
        <p class="strip illegal">{capital([...now.refused.reasons, ...now.refused.needs][0]?.message ?? "")}</p>
      )}
      {now.next.length > 0 && won !== text && (
        <>
          <details class="nest">
            <summary>Who fires at whom</summary>
            <div>
              {now.next.map(([by, at]) => (
                <small key={by}>
                  {named(by)} at {named(at)}
                </small>
              ))}
            </div>
          </details>
          <button class="primary" disabled={plan.isStale} onClick={fight}>
            Fight a round
          </button>
        </>
      )}
      {fought.length > 0 && won !== text && (
        <div class="chips">
          <button class="chip" onClick={() => decide(one.nations, other.nations)}>
            {listed(one.nations.map(capital))} has won
          </button>
          <button class="chip" onClick={() => decide(other.nations, one.nations)}>
            {listed(other.nations.map(capital))} has won
          </button>
        </div>
      )}
    </>
  );
}

export function BattleStage({ session }: { session: Session }): JSX.Element {
  const position = positionOf(session);
  const [one, setOne] = useState("");
  const [other, setOther] = useState("");
  const all = position ? forces(position) : new Map<string, string>();
  const wars = (position?.wars ?? []).map((pair) => listed(pair.map(capital)));
  const side = (label: string, value: string, pick: (value: string) => void): JSX.Element => (
    <select aria-label={label} value={value} onChange={(event) => pick(event.currentTarget.value)}>
      <option value="">{label}…</option>
      {value && !all.has(value) && <option value={value}>None left</option>}
      {[...all].map(([force, name]) => (
        <option key={force} value={force}>
          {name}
        </option>
      ))}
    </select>
  );
  return (
    <>
      <section class="card" aria-label="A battle at sea">
        <h2>A battle at sea</h2>
        <p class="muted">{wars.length > 0 ? `At war: ${wars.join("; ")}.` : "Nobody is at war."}</p>
        {side("One side", one, setOne)}
        {side("The other side", other, setOther)}
        {one && other && <Fight key={`${one} ${other}`} session={session} sides={[one, other]} />}
      </section>
      <p class="muted">
        Enter land battles, captures and other results on <a href={href("table", session.id)}>the table</a>.
      </p>
    </>
  );
}
