// Turns changed values into an edit of the file. In the middle of a game, they take effect from the moment in view.

import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { differences, fieldsOf, same, valueAt, type Path, type Value } from "../data/json";
import { withValue } from "../data/shape";
import type { Change, Drawing, Entry } from "../engine/types";
import { tell } from "../ui/notices";
import type { Edit } from "./casefile";
import { gathered, merged, onlySets } from "./events";
import { mayChangePast } from "./past";
import type { Table, View } from "./table";
import { whereIs } from "./where";

export type Put = [Path, Value];

export interface How extends Pick<Edit, "label" | "told"> {
  /** The moment, if not the one in view. */
  view?: View;
  /** Whether to state a value even if it is what leaving it out is taken for. */
  isAnswer?: boolean;
}

export const asChange = ([path, value]: Put): Change => (value === undefined ? { unset: path } : { set: path, value });

/** A step takes a piece's value whole: the kind of piece, its name, and the field. */
const FIELD = 3;

export class Editing {
  /** The values that are asked for and not yet drawn, so that a quick second edit builds on the first. */
  readonly ahead = signal<Put[]>([]);
  readonly #aheadIn = new Map<string, ReadonlySignal<Put[] | false>>();
  /** The last step that was put in, until it is drawn. */
  #entered: { number: number; step: Entry } | undefined;

  constructor(readonly table: Table) {
    effect(() => {
      if (table.file.isBehind.value) return;
      this.#entered = undefined;
      if (this.ahead.peek().length > 0) this.ahead.value = [];
    });
  }

  /** All of `ahead`, if any is under the path's first key. So an edit to the position does not redraw what shows the rest. */
  aheadOf([top]: Path): Put[] {
    if (top === undefined) return this.ahead.value;
    const concerned =
      this.#aheadIn.get(top) ??
      computed(() => this.ahead.value.some(([[key = top]]) => key === top) && this.ahead.value);
    this.#aheadIn.set(top, concerned);
    return concerned.value || [];
  }

  put(values: Put[], { view = this.table.view.value, isAnswer, ...how }: How): void {
    const { table } = this;
    const least = values.flatMap(([path, part]) => {
      const [{ base, rest, shape }, value] = [table.root(path), table.rootValue(path, view)];
      const changed = differences(value, withValue(shape, value, rest, part), base);
      return isAnswer && changed.length === 0 ? differences(undefined, part, path) : changed;
    });
    const [first] = least;
    if (!first) return;
    const label = how.label ?? `the change to ${whereIs(table, first[0])}`;
    const played = table.playedBy(view);
    const [events, rest] = played > 0 ? this.#split(least, view) : [[], least];
    const isOverwritten = ([path]: Put): boolean =>
      path[0] === "position" && !same(valueAt(table.positionAt("start"), path.slice(1)), table.value(path, view));
    if (played > 0 && !isAnswer && rest.some(isOverwritten)) {
      table.view.value = "start";
      tell("An earlier step decides that. Change that step, or change the start, which is now shown");
      return;
    }
    const entailed = rest.flatMap(([path, value]) => table.guide.entails?.(path, value, table) ?? []);
    const entered = this.#enter(events, played);
    const last = entered.length > 0 ? this.#entered?.number : undefined;
    const isPast = played > 0 && rest.some(([[top]]) => top === "position" || top === "given");
    const step = last === undefined ? undefined : last + Number(played < table.drawing.step);
    const vet = async (was: string, text: string): Promise<boolean> => {
      if (last !== undefined) mustBeLegal(await table.file.preview(text, step ?? last), last, entered.length);
      return !isPast || mayChangePast(table, was, text, played);
    };
    table.file.edit([...[...entailed, ...rest].map(asChange), ...entered], step, { ...how, label, vet });
    this.ahead.value = [...this.ahead.value, ...entailed, ...least];
  }

  /** The steps for whatever the game has a step for, and the rest. */
  #split(least: Put[], view: View): [Entry[], Put[]] {
    const { table } = this;
    const [shape, was] = [table.forms.setup, table.value([], view)];
    const placed = least.filter(([[top]]) => top === "position");
    const now = placed.reduce((value, [path, part]) => withValue(shape, value, path, part), was);
    const [events, rest]: [Entry[], Put[]] = [[], []];
    for (const put of least) {
      const path = put[0].slice(0, 1 + FIELD);
      const event =
        placed.includes(put) && table.guide.event(path.slice(1), valueAt(now, path), valueAt(was, path), table);
      if (event) events.push(event);
      else rest.push(put);
    }
    return [gathered(events), rest];
  }

  /** The changes that put these steps after those that are played. A run of taps makes one step. */
  #enter(events: Entry[], played: number): Change[] {
    return events.map((step) => {
      const drawn = fieldsOf(this.table.drawing.steps[played - 1]?.action) as Entry;
      const earlier = this.#entered ?? { number: played, step: drawn };
      if (onlySets(earlier.step) && onlySets(step)) {
        this.#entered = { number: earlier.number, step: merged(earlier.step, step) as Entry };
        return { replace: earlier.number, step: this.#entered.step };
      }
      this.#entered = { number: earlier.number + 1, step };
      return { add: step, at: earlier.number + 1 };
    });
  }
}

/** A refused step would leave the picture as it was, with nothing to show why. */
function mustBeLegal({ steps, faults }: Drawing, last: number, count: number): void {
  const refused = steps.slice(last - count, last).find((step) => step.ruling?.verdict !== "legal");
  if (!refused) return;
  const [why] = [...faults, ...refused.faults, ...(refused.ruling?.points ?? []), ...(refused.ruling?.needs ?? [])];
  throw new Error(why?.message ?? "the rules refuse it at this point");
}
