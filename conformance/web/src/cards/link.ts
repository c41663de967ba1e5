// A question's link: `#/ask/GAME/QUESTION/DATA`, where DATA is the JSON of what is filled in, as UTF-8 in base64url.
// Links are out in the world, so this never changes.

import { fieldsOf, type Fields } from "../data/json";
import type { QuestionEntry } from "../engine/types";
import { href } from "../route";

export interface Filled {
  values: Fields;
  /** The option of each switch that is chosen. */
  readings: Fields;
}

export function cardLink({ game, name }: QuestionEntry, filled?: Filled): string {
  if (!filled) return href("ask", game, name);
  const data = btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(filled))));
  return href("ask", game, name, data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
}

/** What a link holds, unless it is damaged. Mail breaks a long line, and a sentence ends after it. */
export function unpacked(data: string): Filled | undefined {
  try {
    const text = atob(
      data
        .replace(/[^\w-]/g, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
    const json = new TextDecoder().decode(Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
    const { values, readings } = fieldsOf(JSON.parse(json));
    return { values: fieldsOf(values), readings: fieldsOf(readings) };
  } catch {
    return undefined;
  }
}
