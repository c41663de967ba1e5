// The turn's fighting: fleets are fought here, and a land battle is entered by its result.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { href } from "../route";
import type { Session } from "../table/session";
import { attempt, tell } from "../ui/notices";
import { capital, listed } from "../words/names";
import { enter, NATIONS, positionOf, type Nation } from "./desk";
import { Fight } from "./fight";

interface PickProps {
  label: string;
  value: Nation | undefined;
  /** What it means to pick no nation. */
  none?: string;
  onPick: (nation: Nation | undefined) => void;
}

function PickNation({ label, value, none = "Choose", onPick }: PickProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select
        value={value ?? ""}
        onChange={(event) => onPick(NATIONS.find((each) => each === event.currentTarget.value))}
      >
        <option value="">{none}</option>
        {NATIONS.map((nation) => (
          <option key={nation} value={nation}>
            {capital(nation)}
          </option>
        ))}
      </select>
    </label>
  );
}

function AtSea({ session }: { session: Session }): JSX.Element {
  const position = positionOf(session);
  const wars = position?.wars ?? [];
  const [picked, setPicked] = useState<(Nation | undefined)[]>();
  const [one, other] = picked ?? wars[0] ?? [];
  return (
    <section class="card" aria-label="A battle at sea">
      <h2>A battle at sea</h2>
      <p class="muted">
        {wars.length > 0 ? `At war: ${wars.map((pair) => listed(pair.map(capital))).join("; ")}.` : "Nobody is at war."}
      </p>
      <div class="remnants">
        <PickNation label="One side" value={one} onPick={(nation) => setPicked([nation, other])} />
        <PickNation label="The other side" value={other} onPick={(nation) => setPicked([one, nation])} />
      </div>
      {position && one && other && one !== other && (
        <Fight key={`${one} ${other}`} session={session} position={position} nations={[one, other]} />
      )}
    </section>
  );
}

function OnLand({ session }: { session: Session }): JSX.Element {
  const [winner, setWinner] = useState<Nation>();
  const [loser, setLoser] = useState<Nation>();
  const save = (): void =>
    attempt("That result was not entered", async () => {
      await enter(session, `land-battle ${winner ? `winners=${winner}` : ""} ${loser ? `losers=${loser}` : ""}`);
      tell(`It is entered: ${capital(winner ?? "natives")} beat ${loser ? capital(loser) : "natives"}`);
      setWinner(undefined);
      setLoser(undefined);
    });
  return (
    <section class="card" aria-label="A battle on land">
      <h2>A battle on land</h2>
      <p class="muted">Fight it by the rulebook, and enter who won.</p>
      <div class="remnants">
        <PickNation label="Winner" none="Natives" value={winner} onPick={setWinner} />
        <PickNation label="Loser" none="Natives" value={loser} onPick={setLoser} />
      </div>
      <button class="chip" disabled={winner === loser} onClick={save}>
        Enter the result
      </button>
      <p class="muted">
        Losses, captures and anything else are added as steps on <a href={href("table", session.id)}>the table</a>.
      </p>
    </section>
  );
}

export function BattleStage({ session }: { session: Session }): JSX.Element {
  return (
    <>
      <AtSea session={session} />
      <OnLand session={session} />
    </>
  );
}
