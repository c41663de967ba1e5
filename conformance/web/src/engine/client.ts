// The engine, for every screen. Any of its operations can be called by name.

import { Lane, Refused } from "./lane";

/** For what is always quick: searching, editing text, links. */
export const quick = new Lane();

/** For what rules on steps, which can take long and may be stopped. */
export const ruling = new Lane();

/** Starts both workers while the referee is still reading or typing. The second reuses the first's compiled code. */
export function warmUp(): void {
  const start = async (): Promise<void> => {
    const { text } = await quick.call("new", { game: "main" });
    await Promise.all([quick.call("find", { query: "ship" }), ruling.call("draw", { source: text })]);
  };
  // A failure here recurs, and is reported, at the first real request.
  start().catch(() => undefined);
}

/** What went wrong, without the file names and carets that suit a terminal. */
export function explain(error: unknown): string {
  const [problem] = error instanceof Refused ? error.problems : [];
  if (problem?.line) return `${problem.message} (line ${problem.line})`;
  // A hint with something to type in it is for the command.
  if (problem) return problem.help?.includes("`") === false ? `${problem.message} (${problem.help})` : problem.message;
  return error instanceof Error ? error.message : String(error);
}
