// What a game is given once: its map, its name and its players.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Json, Path } from "../data/json";
import { href } from "../route";
import { confirm } from "../ui/confirm";
import { Grid } from "../ui/grid";
import { capital, named } from "../words/names";
import { ask, command, deadlineOf, nationsOf, type StageProps } from "./desk";
import { Act, optionsOf, Several } from "./parts";

export function Territories({ session, desk }: StageProps): JSX.Element {
  const [table, setTable] = useState("");
  const save = async (): Promise<void> => {
    const { count, changes } = await ask(await session.file.whole(), "territories", { table });
    const body = changes.map((change) => <p>{change}</p>);
    if (!(await confirm(`Territories in the table: ${count}`, body, "Enter them"))) return;
    await command(session, "territories", { table }, "the territories");
    setTable("");
  };
  const rows = Object.entries(desk.territories).map(([name, land]) =>
    [
      named(name) + (land.colony ? " (colony)" : ""),
      capital(land.nation ?? ""),
      land.spaces ?? "",
      land.points ?? "",
      capital(land["claimed-by"] ?? ""),
    ].map((text) => ({ text: String(text), figure: typeof text === "number" })),
  );
  return (
    <>
      <small>
        Copy the rows from your spreadsheet, headings first: Territory, and any of Nation, Spaces, Points, Colony,
        Civilized, Eligible and Claimed by. Later, paste only the rows that change, such as a new claim.
      </small>
      <textarea
        class="text"
        rows={4}
        aria-label="Rows of territories"
        placeholder={"Territory, Nation, Spaces, Points\nCuba, Spain, 4, 2.5"}
        value={table}
        onInput={(event) => setTable(event.currentTarget.value)}
      />
      <Act isPrimary label="Read the territories" disabled={!table.trim()} work={save} />
      {rows.length > 0 && (
        <Grid table={{ title: "The map", columns: ["Territory", "Held by", "Spaces", "Points", "Claim"], rows }} />
      )}
    </>
  );
}

export function Players({ session, desk }: StageProps): JSX.Element {
  const keep = (path: Path, value: Json & { length: number }): void =>
    session.file.edit([value.length > 0 ? { set: path, value } : { unset: path }]);
  const field = (label: string, value: string, onChange: (typed: string) => void): JSX.Element => (
    <label key={label} class="field">
      {label}
      <input
        key={value}
        class="text"
        autocapitalize="off"
        defaultValue={value}
        onChange={(event) => onChange(event.currentTarget.value.trim())}
      />
    </label>
  );
  const all = desk.addresses as Record<string, string[] | undefined>;
  return (
    <>
      {field("Name of the game", session.title, (typed) => keep(["title"], typed))}
      {field("Your own address", desk.moderator.address ?? "", (typed) => keep(["moderator", "address"], typed))}
      {field(`When orders for turn ${desk.turn} are due`, deadlineOf(desk, desk.turn), (typed) =>
        keep(["moderator", "deadlines", `turn-${desk.turn}`], typed),
      )}
      <small>A saved mail is known by its sender’s address. Commas part several.</small>
      {nationsOf(desk).map((nation) =>
        field(capital(nation), all[nation]?.join(", ") ?? "", (typed) =>
          keep(["addresses", nation], typed.split(/\s*[,;]\s*/).filter(Boolean)),
        ),
      )}
      <Several
        label="Nations with no player"
        options={optionsOf(nationsOf(desk))}
        chosen={desk.moderator.unplayed ?? []}
        onChange={(unplayed) => keep(["moderator", "unplayed"], unplayed)}
      />
      <p class="muted">
        House rules, readings and the starting position are in the menu of{" "}
        <a href={href("table", session.id)}>the table</a>.
      </p>
    </>
  );
}
