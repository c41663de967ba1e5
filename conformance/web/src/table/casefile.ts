// The text of an open case, its history of edits, and the engine's latest drawing of it.

import { batch, signal } from "@preact/signals";
import { ruling } from "../engine/client";
import { Stopped } from "../engine/lane";
import type { Change, Drawing } from "../engine/types";
import { attempt } from "../ui/notices";

export interface Version {
  text: string;
  /** The step in view; the last if left out. */
  step?: number | undefined;
}

/** How long a ruling may take before the page says that it is working, and gives it up for a newer edit. */
const PATIENCE_MS = 500;
const MOST_UNDONE = 200;

export class CaseFile {
  readonly now;
  readonly past = signal<Version[]>([]);
  readonly future = signal<Version[]>([]);
  readonly drawing = signal<Drawing>();
  /** `slow` is ruling, for long enough to say so. Only when `ruled` is the drawing that of the text. */
  readonly state = signal<"ruled" | "ruling" | "slow" | "stopped">("ruling");
  /** Why the text is no case at all. */
  readonly failure = signal<unknown>();
  #edits: Promise<unknown> = Promise.resolve();

  readonly #opening: { text: string; changes: Change[] };

  /** `withFirstEdit` goes along with whatever first changes the text. */
  constructor(first: Version, withFirstEdit: Change[] = []) {
    this.#opening = { text: first.text, changes: withFirstEdit };
    this.now = signal(first);
    this.#show(first);
  }

  /** Edits run in order, each on the text that the last one left. */
  edit(changes: Change[], step?: number, { unruled = false } = {}): void {
    if (changes.length === 0) return;
    this.#inTurn(async (was) => {
      // An edit to a game that records its rulings has to rule, so it too can be slow and can be stopped.
      if (this.state.value === "slow") ruling.stop();
      this.state.value = "ruling";
      const timer = setTimeout(() => (this.state.value = "slow"), PATIENCE_MS);
      const { text } = await ruling
        .call("edit", {
          source: was.text,
          changes: was.text === this.#opening.text ? [...this.#opening.changes, ...changes] : changes,
          unruled,
        })
        .catch((error: unknown) => {
          if (!(error instanceof Stopped)) this.#show({ ...was });
          throw error;
        })
        .finally(() => clearTimeout(timer));
      if (text === was.text) {
        this.#show({ text, step: step ?? was.step });
        return;
      }
      this.past.value = [...this.past.value.slice(1 - MOST_UNDONE), was];
      this.future.value = [];
      this.#show({ text, step: step ?? was.step });
    });
  }

  /** The same for a command that gives the whole new text, or none if it changes nothing. The caller hears of a failure. */
  rewrite<T extends { text?: string | null }>(work: (text: string) => Promise<T>): Promise<T> {
    const done = this.#edits.then(async () => {
      const was = this.now.value;
      const answer = await work(was.text);
      if (answer.text && answer.text !== was.text) {
        this.past.value = [...this.past.value.slice(1 - MOST_UNDONE), was];
        this.future.value = [];
        this.#show({ text: answer.text });
      }
      return answer;
    });
    this.#edits = done.catch(() => undefined);
    return done;
  }

  undo(): void {
    this.#travel(this.past, this.future);
  }

  redo(): void {
    this.#travel(this.future, this.past);
  }

  /** Rules again, with this step in view. */
  goTo(step: number | undefined): void {
    this.#inTurn(({ text }) => this.#show({ text, step }));
  }

  leave(): void {
    if (this.state.value === "slow") this.stop();
  }

  stop(): void {
    ruling.stop();
    this.state.value = "stopped";
  }

  #inTurn(work: (now: Version) => void | Promise<void>): void {
    const done = this.#edits.then(() => work(this.now.value));
    this.#edits = done.catch(() => undefined);
    attempt("That change was not made", () => done);
  }

  #travel(from: typeof this.past, to: typeof this.past): void {
    this.#inTurn((now) => {
      const next = from.value.at(-1);
      if (!next) return;
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, now];
      this.#show(next);
    });
  }

  #show(version: Version): void {
    if (this.state.value === "slow") ruling.stop();
    this.now.value = version;
    this.state.value = "ruling";
    const isLatest = (): boolean => this.now.value === version;
    const timer = setTimeout(() => (this.state.value = "slow"), PATIENCE_MS);
    const drawn = (drawing: Drawing): void => {
      this.drawing.value = drawing;
      this.failure.value = undefined;
      this.state.value = "ruled";
    };
    const failed = (error: unknown): void => {
      if (error instanceof Stopped) return;
      this.failure.value = error;
      this.state.value = "stopped";
    };
    void ruling
      .call("draw", { source: version.text, step: version.step })
      .finally(() => clearTimeout(timer))
      .then(
        (drawing) => isLatest() && batch(() => drawn(drawing)),
        (error: unknown) => isLatest() && batch(() => failed(error)),
      );
  }
}
