// Derives the shapes of a game's facts, position and verbs from its schema, in its players' words.

import type { GameId } from "../engine/types";
import type { Vocabulary } from "../games/guide";
import { spoken } from "../words/names";
import { books, type Schema } from "./books";
import { own, type Value } from "./json";
import type { Field, Option, Shape, ShapeOf } from "./shape";

export interface Verb {
  id: string;
  label: string;
  help: string;
  shape: ShapeOf<"record">;
}

export interface Forms {
  /** The readings, the facts and the position. */
  setup: Shape;
  verbs: Verb[];
  /** The inputs of a question. */
  question(name: string): ShapeOf<"record">;
}

/** A field, with the type or verb that has it. */
interface Place {
  owner: string;
  key: string;
}

const TEXTS = new Set(["reason", "note", "text"]);

/** An input's description is its label, nothing in it is rolled, and a yes or no starts as neither unless it has a default. */
function asInput(field: Field): Field {
  const { shape, help, label, required } = field;
  const input = { ...field, label: help.replace(/\.$/, "") || label, help: "" };
  if (shape.kind === "flag") return { ...input, shape: { ...shape, unknowable: shape.unknowable || required } };
  if (shape.kind === "number") return { ...input, shape: { ...shape, faces: undefined } };
  return shape.kind === "list" ? { ...input, required: true, shape: { ...shape, ordered: true } } : input;
}

export function deriveForms(game: GameId, words: Vocabulary): Forms {
  const { definitions, catalogue } = books[game];
  const look = <T>(table: Record<string, T>, { owner, key }: Place): T | undefined =>
    own(table, `${owner}.${key}`) ?? own(table, key);

  function option(type: string, value: string, help?: string): Option {
    const label = look(words.words, { owner: type, key: value }) ?? spoken(value);
    return { value, label, help: words.help?.(type, value) ?? help };
  }

  function fields(schema: Schema, owner: string): Field[] {
    const common = own(words.common, owner);
    const rank = ([key]: [string, unknown]): number =>
      common?.includes(key) ? common.indexOf(key) : (common?.length ?? 0);
    return Object.entries(schema.properties ?? {})
      .sort((one, other) => rank(one) - rank(other))
      .flatMap(([key, inner]) => {
        if (inner === true || key === "do" || words.hidden?.includes(`${owner}.${key}`)) return [];
        const [place, required] = [{ owner, key }, schema.required?.includes(key) ?? false];
        return {
          key,
          label: look(words.labels, place) ?? spoken(key),
          help: inner.description ?? "",
          required,
          common: required || (common?.includes(key) ?? true),
          fallback: (inner.default ?? undefined) as Value,
          shape: shape(inner, place),
        };
      });
  }

  function mapKey(pattern: string | undefined, place: Place): Shape {
    const of = look(words.names, { ...place, key: `${place.key}[]` });
    if (of !== undefined) return { kind: "name", of };
    if (pattern === undefined) return { kind: "text" };
    return pattern.includes("{4}") ? { kind: "hex" } : { kind: "number", least: 1, most: 1e6, whole: true };
  }

  function shape(schema: Schema, place: Place, type = place.key): Shape {
    const name = schema.$ref?.split("/").at(-1);
    if (name === "Hex") return { kind: "hex" };
    if (name !== undefined) return shape(definitions[name] ?? {}, place, name);
    if (schema.anyOf?.[0]) return shape(schema.anyOf[0], place, type);
    if (schema.oneOf?.some((each) => each.properties)) {
      return { kind: "record", oneOf: true, fields: schema.oneOf.flatMap((each) => fields(each, type)) };
    }
    if (schema.oneOf ?? schema.enum) {
      const options = (schema.oneOf ?? [schema]).flatMap((each) =>
        (each.enum ?? [each.const ?? ""]).map((value) => option(type, value, each.enum ? undefined : each.description)),
      );
      return { kind: "word", options: options.filter(({ value }) => !words.isAlias?.(type, value)) };
    }
    const types = [schema.type].flat();
    if (types.includes("boolean")) return { kind: "flag", unknowable: types.includes("null") };
    if (!schema.items && (types.includes("integer") || types.includes("number"))) {
      const dice = catalogue.dice.filter((die) => die.field.split(".").at(-1) === place.key);
      const faces = (dice.find((die) => die.verb === place.owner) ?? dice.at(-1))?.faces;
      const [least, most] = [schema.minimum ?? -1e9, schema.maximum ?? 1e9];
      return { kind: "number", least, most, whole: types.includes("integer"), faces };
    }
    if (schema.items) {
      const ordered = [place.key, `${place.owner}.${place.key}`].some((key) => words.ordered.includes(key));
      return { kind: "list", item: shape(schema.items, place), length: schema.maxItems, ordered };
    }
    if (schema.properties) return { kind: "record", fields: fields(schema, type) };
    const [pattern, patterned] = Object.entries(schema.patternProperties ?? {})[0] ?? [];
    const value = patterned ?? schema.additionalProperties;
    if (typeof value === "object") return { kind: "map", key: mapKey(pattern, place), value: shape(value, place) };
    const of = TEXTS.has(place.key) ? undefined : (look(words.names, place) ?? own(words.names, type));
    return of === undefined ? { kind: "text" } : { kind: "name", of };
  }

  const note: Schema = { type: "string", description: "A remark of your own. It changes no ruling." };
  const verbs = (definitions.step?.oneOf ?? []).map((schema): Verb => {
    const { const: id = "", description = "" } = schema.properties?.do as Schema;
    const noted = { ...schema, properties: { ...schema.properties, note } };
    const label = own(words.verbs, id)?.label ?? spoken(id);
    return { id, label, help: description, shape: { kind: "record", fields: fields(noted, id) } };
  });
  const properties = { readings: { $ref: "Readings" }, given: { $ref: "Given" }, position: { $ref: "Position" } };
  const question = (name: string): ShapeOf<"record"> => {
    const form = own(definitions.forms?.properties, name) as Schema | undefined;
    return { kind: "record", fields: fields((form?.properties?.values ?? {}) as Schema, `ask ${name}`).map(asInput) };
  };
  return { setup: shape({ properties }, { owner: "", key: "case" }), verbs, question };
}
