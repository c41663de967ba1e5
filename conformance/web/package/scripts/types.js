// Writes each game's JSON Schema, as the engine itself gives it, and TypeScript types made from it.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { URL } from "node:url";

import { compile } from "json-schema-to-typescript";

import { Engine, initSync } from "../dist/engine.js";

const dist = (path) => new URL(`../dist/${path}`, import.meta.url);
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const table = (properties) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/**
 * A name for each definition. What is read keeps its type's name. What is written takes that name
 * if it is free, and otherwise ends in `Out`; the protocol's own parts take it, or end in `Part`.
 */
function names({ Output, ...definitions }, commands) {
  const named = new Map();
  const isFree = (name) => ![...named.values(), "Protocol"].includes(name);
  const give = (path, name, suffix) => named.set(path, isFree(name) ? name : name + suffix);
  const [types, parts] = [/^[A-Z]/, /^[a-z]/].map((opening) =>
    Object.keys(definitions).filter((key) => opening.test(key)),
  );
  for (const key of types) give(key, key, "In");
  for (const key of Object.keys(Output.$defs)) give(`Output/$defs/${key}`, key, "Out");
  for (const key of parts) {
    give(key, key.split("-").map(capital).join("") + (commands.includes(key) ? "Answer" : ""), "Part");
  }
  return named;
}

/** The schema in the older draft that the compiler reads, with one level of definitions. */
function flattened(schema, named) {
  return JSON.parse(JSON.stringify(schema), (_, value) => {
    // With a description beside it, a reference would be compiled as a numbered copy of its type.
    if (typeof value?.$ref === "string") {
      const reference = { $ref: `#/definitions/${named.get(value.$ref.slice("#/$defs/".length))}` };
      if (value.properties) return { allOf: [reference, { ...value, $ref: undefined }] };
      return value.description ? { description: value.description, allOf: [reference] } : reference;
    }
    if (Array.isArray(value?.prefixItems)) return { ...value, items: value.prefixItems };
    if (value?.patternProperties) {
      const [entry] = Object.values(value.patternProperties);
      return { ...value, patternProperties: undefined, additionalProperties: entry };
    }
    return value;
  });
}

function protocol({ $defs }) {
  const requests = {};
  for (const { properties, ...request } of $defs.request.oneOf) {
    const { op, ...fields } = properties;
    const required = request.required.filter((key) => key !== "op");
    // `check` and `undo` are also operations on an open game. The commands come last.
    if ($defs.reply.properties.answer.anyOf.some(({ $ref }) => $ref === `#/$defs/${op.enum[0]}`)) {
      requests[op.enum[0]] = { ...request, properties: fields, required };
    }
  }
  const commands = Object.keys(requests);
  const to = (key) => ({ $ref: `#/$defs/${key}` });
  const named = names($defs, commands);
  const at = (path) => path.split("/").reduce((inner, key) => inner[key], $defs);
  const definitions = Object.fromEntries([...named].map(([path, name]) => [name, at(path)]));
  definitions.Entry = { ...definitions.Entry, additionalProperties: true };
  const root = table({
    case: to("case"),
    request: to("request"),
    reply: to("reply"),
    requests: table(requests),
    forms: to("forms"),
    keys: table(
      Object.fromEntries(Object.entries($defs.reply["x-keys"]).map(([op, key]) => [op, { const: key }])),
    ),
    answers: table(Object.fromEntries(commands.map((op) => [op, to(op)]))),
  });
  return JSON.parse(JSON.stringify(flattened({ ...root, definitions }, named)));
}

initSync({ module: await readFile(dist("engine_bg.wasm")) });
const engine = new Engine({ below: () => 0 });
await Promise.all(["schemas", "types"].map((folder) => mkdir(dist(folder), { recursive: true })));
for (const game of ["armada", "colony", "main"]) {
  const { answer } = JSON.parse(engine.answer(JSON.stringify({ op: "schema", game })));
  await writeFile(dist(`schemas/${game}.json`), JSON.stringify(answer));
  const types = await compile(protocol(answer), "Protocol", {
    additionalProperties: false,
    bannerComment: "// Generated from the engine's JSON Schema.",
    format: false,
  });
  await writeFile(dist(`types/${game}.d.ts`), types);
}
