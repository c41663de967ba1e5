// The turn's fighting: the orders for the map, each battle on land as one entry, and the battles at sea.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Toggles } from "../ui/buttons";
import { tell } from "../ui/notices";
import { capital, folded, named, spoken } from "../words/names";
import { armyOf, command, nationsOf, powerOf, withStep } from "./desk";
import type { StageProps } from "./desk";
import { AtSea } from "./fight";
import { Answering, isAnswered, mapOrders, ordersFor, withAnswers, type MapOrder } from "./map";
import { Interception } from "./interception";
import { Act, Field, Fold, optionsOf, Pick, Several } from "./parts";

function MapRow({ session, desk, line }: StageProps & { line: MapOrder }): JSX.Element {
  const { nation, number, text, answer, battle } = line;
  const [typed, setTyped] = useState<string>();
  const give = async (how: "answer" | "battle", order: string): Promise<void> => {
    await command(session, "mend", { nation, number, how, order }, `the answer to ${capital(nation)}`);
    setTyped(undefined);
  };
  return (
    <li class={`unread post ${nation}`}>
      <p>
        <b>{capital(nation)}</b> <q>{text}</q>
      </p>
      <small>{isAnswered(desk, line) && `Answered: ${answer ?? `the battle of ${named(battle ?? "")}`}`}</small>
      {typed !== undefined && <Field label="What became of it" value={typed} onInput={setTyped} />}
      <div class="chips">
        {typed === undefined ? (
          <button class="chip" onClick={() => setTyped(answer ?? "")}>
            Answer
          </button>
        ) : (
          <Act isPrimary label="Keep the answer" work={() => give("answer", typed)} />
        )}
        {typed !== undefined &&
          desk.battlefields.map((place) => (
            <Act label={`The battle of ${named(place)}`} work={() => give("battle", place)} />
          ))}
      </div>
    </li>
  );
}

const NO_BATTLE = {
  place: "",
  winners: [] as string[],
  losers: [] as string[],
  drawn: false,
  taker: "",
  civilized: "",
  forts: [] as string[],
  /** By the step's keys. */
  losses: {} as Record<string, string>,
};

function OnLand({ session, desk }: StageProps): JSX.Element {
  const [form, setForm] = useState(NO_BATTLE);
  const change = (part: Partial<typeof form>): void => setForm((was) => ({ ...was, ...part }));
  const { winners, losers, drawn } = form;
  const [place, sides, nations] = [form.place.trim(), [...winners, ...losers], optionsOf(nationsOf(desk))];
  const land = Object.entries(desk.territories).find(([name]) => folded(name) === folded(place))?.[1];
  const taker = winners.includes(form.taker) && !drawn ? form.taker : "";
  const forts = sides.flatMap(
    (nation) => powerOf(desk, nation)?.forces.flatMap(({ kind, name }) => (kind === "fort" ? name : [])) ?? [],
  );
  const losses = sides.flatMap((nation) => [
    ...armyOf(powerOf(desk, nation)).map(([unit]) => [
      `losses.${nation}.${unit}`,
      `${capital(nation)}: ${spoken(unit)}`,
    ]),
    [`supply-points.${nation}`, `${capital(nation)}: Supply points`],
  ]) as [string, string][];
  const answered = ordersFor(desk, place, sides);
  const save = async (): Promise<void> => {
    await session.file.rewrite(async (source) => {
      const text = await withStep(source, "battle-for", {
        territory: place,
        winners,
        losers,
        drawn: drawn || undefined,
        ...Object.fromEntries(losses.map(([key]) => [key, Number(form.losses[key] ?? 0) || undefined])),
        "taken-by": taker,
        civilized: taker && land?.civilized == null && form.civilized ? form.civilized === "yes" : undefined,
        "forts-held": form.forts.filter((fort) => forts.includes(fort)),
      });
      return { text: await withAnswers(text, answered, place) };
    }, `the battle for ${place}`);
    tell(`The battle for ${place} is entered`);
    setForm(NO_BATTLE);
  };
  const without = (all: string[], others: string[]): string[] => all.filter((each) => !others.includes(each));
  return (
    <section class="card" aria-label="A battle on land">
      <h2>A battle on land</h2>
      <p class="muted">Fight it by the rulebook, and enter what came of it. For natives, leave their side empty.</p>
      <Field label="Place" list="places" value={form.place} onInput={(place) => change({ place })} />
      <datalist id="places">
        {Object.keys(desk.territories).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Toggles
        look="tabs"
        label="Result"
        options={optionsOf(["One side won", "Drawn"])}
        chosen={drawn ? "Drawn" : "One side won"}
        onPick={(value) => change({ drawn: value === "Drawn" })}
      />
      <Several
        label={drawn ? "One side" : "Winners"}
        options={nations}
        chosen={winners}
        onChange={(winners) => change({ winners, losers: without(losers, winners) })}
      />
      <Several
        label={drawn ? "The other side" : "Losers"}
        options={nations}
        chosen={losers}
        onChange={(losers) => change({ losers, winners: without(winners, losers) })}
      />
      {sides.length > 0 && <h3>Losses</h3>}
      <div class="remnants">
        {losses.map(([key, label]) => (
          <Field
            key={key}
            isNumber
            label={label}
            value={form.losses[key]}
            onInput={(count) => change({ losses: { ...form.losses, [key]: count } })}
          />
        ))}
      </div>
      <Several
        label="Forts that held"
        options={optionsOf(forts)}
        chosen={form.forts}
        onChange={(forts) => change({ forts })}
      />
      {winners.length > 0 && !drawn && (
        <Pick
          label="Taken by"
          none="Nobody"
          options={optionsOf(winners)}
          value={taker}
          onPick={(taker) => change({ taker })}
        />
      )}
      {taker && land?.civilized == null && (
        <Pick
          label="Is it civilized?"
          options={optionsOf(["yes", "no"])}
          value={form.civilized}
          onPick={(civilized) => change({ civilized })}
        />
      )}
      <Answering orders={answered} />
      <Act isPrimary label="Enter the battle" disabled={!place || sides.length === 0} work={save} />
    </section>
  );
}

export function BattleStage(props: StageProps): JSX.Element {
  const lines = mapOrders(props.desk);
  return (
    <>
      {lines.length > 0 && (
        <section class="card" aria-label="Orders for the map">
          <h2>Orders for the map</h2>
          <ul class="orders">
            {lines.map((line) => (
              <MapRow key={`${line.nation} ${line.text}`} {...props} line={line} />
            ))}
          </ul>
        </section>
      )}
      <Fold title="An interception">
        <Interception {...props} />
      </Fold>
      <AtSea {...props} />
      <OnLand {...props} />
    </>
  );
}
