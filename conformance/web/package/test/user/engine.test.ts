// The package as a stranger uses it. `../run.js` runs this outside the checkout.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";

import { type Answers, type Colony, RefereeError, load } from "referee-engine";
import { load as loadFrom } from "referee-engine/core";

const referee = await load();
const corpus = process.env.SCENARIOS ?? "";
const sources = readdirSync(corpus, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".toml"))
  .map((path) => readFileSync(join(corpus, path), "utf8"));

const WAR = `game = "colony"
position.wars = [["france", "spain"]]
position.ships.hoche = { nation = "france", type = "battleship" }
position.ships.pelayo = { nation = "spain", type = "battleship" }`;
const FIRE = { source: WAR, changes: [{ add: { do: "fire" as const, by: "hoche", at: "pelayo", roll: "dice" } }] };

await test("the whole corpus passes", (context) => {
  const { passed, failures, unreadable } = referee.call("test", { sources });
  assert.deepEqual([failures, unreadable], [[], []]);
  assert.equal(passed, sources.length);
  assert.equal(referee.call("test", {}).passed, sources.length);
  context.diagnostic(`${String(passed)} scenarios`);
});

await test("every scenario is drawn, with a kind of value for each fact that it asks for", () => {
  const steps = sources.flatMap((source): Answers["draw"]["steps"][number][] => referee.call("draw", { source }).steps);
  const needs = steps.flatMap((step) => step.ruling?.needs ?? []);
  assert.ok(needs.length > 0);
  assert.deepEqual(
    needs.filter((need) => need.kind === "text" && need.type === null).map((need) => need.key),
    [],
  );
});

await test("a wrong expectation fails", () => {
  const wrong = sources.find((text) => text.includes('expect = "illegal"') && text.includes("[[step]]"));
  const source = wrong?.replaceAll('expect = "illegal"', 'expect = "undecided"') ?? "";
  assert.equal(referee.call("test", { sources: [source] }).passed, 0);
});

await test("a question leads to a ruling, and a link holds it", () => {
  const [best] = referee.call("find", { query: "can I borrow money" }).found;
  assert.equal(best.clause, "3.3");
  const { text } = referee.call("new", { game: best.game, clause: best.clause });
  const opened = referee.call("unlink", referee.call("link", { source: text }));
  const { steps } = referee.call("draw", { source: opened.text });
  assert.equal(steps.at(-1)?.ruling?.verdict, "illegal");
});

await test("a game is played step by step, in its own types", () => {
  assert.ok(referee.ask<"colony">({ op: "open", game: "colony" }).ok);
  const step: Colony.Step = { do: "declare-war", by: "france", on: "spain" };
  assert.equal(referee.ask<"colony">({ op: "apply", step }).ruling?.verdict, "legal");
  // @ts-expect-error There is no such nation.
  const wrong: Colony.Step = { do: "declare-war", by: "atlantis", on: "spain" };
  assert.equal(referee.ask<"colony">({ op: "apply", step: wrong }).ok, false);
});

await test("a reply's type follows from its op, and a player sees only their own", () => {
  const game = referee.of("colony");
  assert.ok(game.send({ op: "open", game: "colony", position: { nations: { spain: { treasury: 2222 } } } }).ok);
  const step: Colony.Step = { do: "declare-war", by: "france", on: "spain" };
  assert.equal(game.send({ op: "apply", as: "italy", step }).ok, false);
  const played = game.send({ op: "apply", as: "france", step });
  assert.ok(played.ok);
  assert.equal(played.ruling.verdict, "legal");
  // @ts-expect-error `apply` gives no view.
  assert.equal(played.view, undefined);
  const seen = game.send({ op: "view", as: "france" });
  assert.ok(seen.ok);
  assert.doesNotMatch(JSON.stringify(seen.view), /2222/);
  // @ts-expect-error A step to play expects nothing.
  const tested: Colony.Step = { do: "end-turn", expect: "legal" };
  assert.equal(tested.do, "end-turn");
});

await test("a question has typed inputs and a typed answer", () => {
  const game = referee.of("main");
  assert.equal(game.question("cards-to-draw", { functional: 1, modifier: 2 }).answer?.draw, 2);
  assert.equal(game.question("cards-to-draw", {}).answer, null);
  // @ts-expect-error It takes no such input.
  assert.throws(() => game.question("cards-to-draw", { cannon: 1 }), RefereeError);
});

await test("bad input throws its problems", () => {
  assert.throws(
    () => referee.call("draw", { source: "game = 'chess'" }),
    (error) => error instanceof RefereeError && error.problems[0].line === 1,
  );
});

await test("dice come from the caller, whose mistakes leave the engine working", async () => {
  const wasm = readFileSync(createRequire(import.meta.url).resolve("referee-engine/engine.wasm"));
  let face = 10;
  const loaded = await loadFrom({ wasm, roll: () => face });
  assert.throws(() => loaded.call("edit", FIRE), RangeError);
  face = 6;
  assert.match(loaded.call("edit", FIRE).text, /^roll = 7$/m);
});

await test("its own dice show every face", () => {
  const roll = () => /^roll = (\d+)$/m.exec(referee.call("edit", FIRE).text)?.[1];
  const faces = new Set(Array.from({ length: 400 }, () => Number(roll())));
  assert.deepEqual(faces, new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
});
