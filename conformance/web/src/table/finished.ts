// A half-built case as the command can open it.

import { valueAt, type Json, type Path } from "../data/json";
import { quick } from "../engine/client";
import type { Change } from "../engine/types";

interface Finished {
  text: string;
  title: string | null | undefined;
  leftOut: number;
}

/** A piece is the third part of a path, as in the position's units' Revenge. */
const PIECE = 3;

async function without(source: string, changes: Change[]): Promise<string> {
  return (await quick.call("edit", { source, changes, unruled: true })).text;
}

/** The text without each step or piece that is unfinished. In TOML they follow as comments. */
export async function finished(whole: string): Promise<Finished> {
  const notes: string[] = [];
  for (let text = whole; ;) {
    const { faults, steps, stated, title } = await quick.call("draw", { source: text });
    const [fault, unread] = [faults[0], steps.filter((step) => step.faults.length > 0)];
    if (fault) {
      const was = text;
      let path: Path = fault.path.slice(0, PIECE);
      while (path.length > 0 && (text = await without(was, [{ unset: path }])) === was) path = path.slice(0, -1);
      if (text === was) throw new Error(fault.message);
      notes.push(`${path.join(".")} = ${JSON.stringify(valueAt(stated as Json, path))}`);
    } else if (unread.length > 0) {
      text = await without(text, unread.map(({ number }) => ({ remove: number })).reverse());
      notes.push(...unread.map(({ number, action }) => `step ${number} = ${JSON.stringify(action)}`));
    } else {
      const comments = notes.map((note) => `# Left out, as it was unfinished: ${note.replace(/\p{Cc}/gu, " ")}\n`);
      const isJson = text.trimStart().startsWith("{");
      return { text: isJson || !notes.length ? text : `${text}\n${comments.join("")}`, title, leftOut: notes.length };
    }
  }
}
