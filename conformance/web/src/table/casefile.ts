// The text of an open case, its history of edits, and the engine's latest drawing of it.

import { batch, computed, signal } from "@preact/signals";
import { ruling } from "../engine/client";
import { Stopped } from "../engine/lane";
import type { Change, Drawing } from "../engine/types";
import { asked } from "../ui/confirm";
import { attempt, tell } from "../ui/notices";
import { commitTyping } from "../ui/typing";

export interface Version {
  text: string;
  /** The step in view; the last if left out. */
  step?: number | undefined;
  /** The edit that made it, as in "the change to Revenge". */
  label?: string | undefined;
}

export interface Edit {
  changes: Change[];
  step?: number | undefined;
  label?: string | undefined;
  unruled?: boolean;
  /** What to say once it is made, with an Undo that lasts until the next change. */
  told?: string | undefined;
  /** Has the last word on the new text. To refuse it with a reason, it throws. */
  vet?: ((was: string, text: string) => Promise<boolean>) | undefined;
}

/** How long a ruling may take before the page says that it is working, and gives it up for a newer edit. */
const PATIENCE_MS = 500;
const MOST_UNDONE = 200;

function labelOf([change]: Change[]): string {
  if (change && "add" in change) return `the new step ${change.at}`;
  if (change && "replace" in change) return `the change to step ${change.replace}`;
  return change && "remove" in change ? `the removal of step ${change.remove}` : "the last change";
}

const draw = (source: string, step?: number): Promise<Drawing> => ruling.call("draw", { source, step, brief: true });

export class CaseFile {
  readonly now;
  readonly past = signal<Version[]>([]);
  readonly future = signal<Version[]>([]);
  readonly drawing = signal<Drawing>();
  /** `slow` is ruling, for long enough to say so. Only when `ruled` is the drawing that of the text. */
  readonly state = signal<"ruled" | "ruling" | "slow" | "stopped">("ruling");
  /** Why the text is no case at all. */
  readonly failure = signal<unknown>();
  /** The text before the latest edit, until that is undone. */
  readonly before = signal<string>();
  /** The edits that are asked for, and not yet made. */
  pending: Edit[] = [];
  readonly #queued = signal(0);
  /** Whether the drawing has yet to catch up with what was asked for. */
  readonly isBehind = computed(() => this.#queued.value > 0 || ["ruling", "slow"].includes(this.state.value));
  /** Whether it is about to, with no word from the referee. */
  readonly isBusy = computed(() => this.isBehind.value && this.state.value !== "slow" && !asked.value);
  /** Whether the drawing is old, and will not catch up at once. */
  readonly isStalled = computed(() => ["slow", "stopped"].includes(this.state.value));
  #queue: Promise<unknown> = Promise.resolve();
  #withdraw: (() => void) | undefined;
  #previewed: (Version & { drawing: Drawing }) | undefined;
  readonly #opening: { text: string; changes: Change[] };

  /** `withFirstEdit` goes along with whatever first changes the text. */
  constructor(first: Version, withFirstEdit: Change[] = []) {
    this.#opening = { text: first.text, changes: withFirstEdit };
    this.now = signal(first);
    this.#show(first);
  }

  /** Edits run in order, each on the text that the last one left. */
  edit(changes: Change[], step?: number, how: Omit<Edit, "changes" | "step"> = {}): void {
    if (changes.length === 0) return;
    const edit = { changes, step, ...how };
    this.pending.push(edit);
    this.#attempt(async (was) => {
      if (!this.pending.includes(edit)) return;
      try {
        // The edits behind one that is refused were planned on its being made.
        if (!(await this.#make(edit, was))) this.pending = [];
      } catch (error) {
        if (!(error instanceof Stopped)) {
          this.pending = [];
          this.#show({ ...was });
        }
        throw error;
      } finally {
        this.pending = this.pending.filter((each) => each !== edit);
      }
    });
  }

  /**
   * The same for a command that gives the whole new text, or none if it changes nothing. The caller hears of a failure.
   * `label` is what Undo will say that it undid.
   */
  rewrite<T extends { text?: string | null }>(work: (text: string) => Promise<T>, label?: string): Promise<T> {
    return this.#inTurn(async (was) => {
      const answer = await work(was.text);
      if (answer.text && answer.text !== was.text) this.#advance({ text: answer.text, label });
      return answer;
    });
  }

  /** The text, once all that was typed or asked for is in it. */
  whole(): Promise<string> {
    commitTyping();
    return this.#inTurn(({ text }) => text);
  }

  /** Takes another tab's newer text. The old history goes, since undoing would overwrite that work. */
  adopt(text: string): void {
    [this.past.value, this.future.value, this.before.value] = [[], [], undefined];
    this.#withdraw?.();
    this.#show({ text, step: this.now.peek().step });
  }

  /** Draws a text that is about to be shown. It is then not drawn again. */
  async preview(text: string, step: number): Promise<Drawing> {
    this.#previewed = { text, step, drawing: await draw(text, step) };
    return this.#previewed.drawing;
  }

  undo(): void {
    this.#travel(this.past, this.future, (left) => `Undone: ${left.label ?? "the last change"}`);
  }

  redo(): void {
    this.#travel(this.future, this.past, (_, reached) => `Redone: ${reached.label ?? "the last change"}`);
  }

  /** Rules again, with this step in view. */
  goTo(step: number | undefined): void {
    this.#attempt((now) => this.#show({ ...now, step }));
  }

  leave(): void {
    this.#withdraw?.();
    if (this.state.value === "slow") this.stop();
  }

  stop(): void {
    ruling.stop();
    this.state.value = "stopped";
  }

  async #make({ changes, step, label, unruled, told, vet }: Edit, was: Version): Promise<boolean> {
    // An edit to a game that records its rulings has to rule, so it too can be slow and can be stopped.
    if (this.state.value === "slow") ruling.stop();
    this.state.value = "ruling";
    const timer = setTimeout(() => (this.state.value = "slow"), PATIENCE_MS);
    const all = was.text === this.#opening.text ? [...this.#opening.changes, ...changes] : changes;
    const { text } = await ruling
      .call("edit", { source: was.text, changes: all, unruled })
      .finally(() => clearTimeout(timer));
    const isAllowed = text === was.text || ((await vet?.(was.text, text)) ?? true);
    if (text === was.text || !isAllowed) {
      this.#show({ ...was, step: isAllowed ? (step ?? was.step) : was.step });
      return isAllowed;
    }
    this.#advance({ text, step: step ?? was.step, label: label ?? labelOf(changes) });
    if (told) this.#withdraw = tell(told, { label: "Undo", run: () => this.undo() });
    return true;
  }

  #advance(version: Version): void {
    const was = this.now.value;
    this.#withdraw?.();
    batch(() => {
      this.past.value = [...this.past.value.slice(1 - MOST_UNDONE), was];
      this.future.value = [];
      this.before.value = was.text;
      this.#show(version);
    });
  }

  #inTurn<T>(work: (now: Version) => T | Promise<T>): Promise<T> {
    this.#queued.value = this.#queued.peek() + 1;
    const done = this.#queue.then(() => work(this.now.value)).finally(() => this.#queued.value--);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #attempt(work: (now: Version) => void | Promise<void>): void {
    attempt("That change was not made", () => this.#inTurn(work));
  }

  #travel(from: typeof this.past, to: typeof this.past, told: (left: Version, reached: Version) => string): void {
    commitTyping();
    this.#attempt((now) => {
      const next = from.value.at(-1);
      if (!next) return;
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, now];
      this.before.value = undefined;
      this.#show(next);
      this.#withdraw = tell(told(now, next));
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
    const [seen, { text, step }] = [this.#previewed, version];
    this.#previewed = undefined;
    void (seen?.text === text && seen.step === step ? Promise.resolve(seen.drawing) : draw(text, step))
      .finally(() => clearTimeout(timer))
      .then(
        (drawing) => isLatest() && batch(() => drawn(drawing)),
        (error: unknown) => isLatest() && batch(() => failed(error)),
      );
  }
}
