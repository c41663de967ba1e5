// Identifiers as a player would write them.

import type { GameId } from "../engine/types";

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Lowers a label to go inside a sentence, unless it has other capitals, as a term of the rules does. */
export const lowered = (text: string): string => (/.[A-Z]/.test(text) ? text : text.toLowerCase());

/** `naval-movement` as "Naval movement". */
export const spoken = (word: string): string =>
  capital(word.replace(/[-_]/g, " ").replace(/\b(ch|gp|ng|sh)\b/g, (short) => short.toUpperCase()));

/** `san-martin` as "San Martin". A name with a capital or a space in it stays as it was typed. */
export const named = (name: string): string =>
  /[\p{Lu} ]/u.test(name) ? name : name.split("-").map(capital).join(" ");

export const listed = (items: string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1) ?? ""}` : items.join("");

/** Shortens a run such as "Galleon 1, Galleon 2 and Galleon 3" to "Galleon 1 to 3". */
export const ranged = (text: string): string =>
  text.replace(/(\p{Lu}[\p{L} ]{0,30}) \d+(?:(?:, | and )\1 \d+){2,}/gu, (run, stem: string) => {
    const numbers = (run.match(/\d+/g) ?? []).map(Number);
    const [first = 0] = numbers;
    return numbers.every((number, at) => number === first + at)
      ? `${stem} ${first} to ${first + numbers.length - 1}`
      : run;
  });

/** `5.84/load` as "5.84 (load)", and `peace/b` as "Peace (term B)". */
export function clauseName(game: GameId, id: string): string {
  const [head = "", part] = id.split("/");
  if (part === undefined) return spoken(head);
  if (game !== "colony") return `${head} (${lowered(spoken(part))})`;
  return `${spoken(head)} (${part.length === 1 ? `term ${part.toUpperCase()}` : lowered(spoken(part))})`;
}

/** A name without what a case file ignores when it matches a key. */
export const folded = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** The first of "Galleon", "Galleon 2" and so on that is free. One of several is always numbered. */
export function freeName(stem: string, taken: string[], isOfSeveral = false): string {
  const used = new Set(taken.map(folded));
  let [name, count] = [isOfSeveral ? `${stem} 1` : stem, 1];
  while (used.has(folded(name))) name = `${stem} ${++count}`;
  return name;
}

let collator: Intl.Collator | undefined;

/** Orders names as a person would, with "Galleon 2" before "Galleon 10". */
export const byName = (one: string, other: string): number =>
  (collator ??= new Intl.Collator("en-GB", { numeric: true })).compare(one, other);

export const counted = (count: number, noun: string): string =>
  `${String(count).replace("-", "−")} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

export const pounds = (sum: number | string): string =>
  `£${Number(sum)
    .toFixed(Number(sum) % 1 ? 2 : 0)
    .replace(/\B(?=(\d{3})+\b)/g, ",")}`.replace("£-", "−£");
