// A case as the controls see it: values and shapes by path, the scene in view, and what is chosen in it.

import { computed, signal } from "@preact/signals";
import type { Forms, Verb } from "../data/forms";
import { differences, entries, fieldsOf, own, textOf, valueAt, type Fields, type Path, type Value } from "../data/json";
import { conform, renamed, shapeAt, withValue, type Option, type Shape } from "../data/shape";
import type { Change, Drawing, DrawnStep, Entry, GameId, Scene } from "../engine/types";
import type { Guide, Piece } from "../games/guide";
import { tell } from "../ui/notices";
import type { CaseFile } from "./casefile";

export type View = "start" | "before" | "after";

export const asChange = ([path, value]: [Path, Value]): Change =>
  value === undefined ? { unset: path } : { set: path, value };

export class Table {
  readonly view = signal<View>("before");
  readonly chosen = signal<Piece>();
  /** The last position that loaded, which supplies what a half-built one leaves out. */
  #loaded: Fields = {};

  constructor(
    readonly file: CaseFile,
    readonly game: GameId,
    readonly guide: Guide,
    readonly forms: Forms,
  ) {}

  get drawing(): Drawing {
    const drawing = this.file.drawing.value;
    if (!drawing) throw new Error("a table is made only of a case that has been drawn");
    return drawing;
  }

  /** The step in view. */
  get step(): DrawnStep | undefined {
    return this.drawing.steps[this.drawing.step - 1];
  }

  get scene(): Scene | undefined {
    return this.drawing[this.view.value] ?? undefined;
  }

  /** How many steps have been played in the scene. */
  get played(): number {
    const { step } = this.drawing;
    return { start: 0, before: Math.max(step - 1, 0), after: step }[this.view.value];
  }

  /** The readings, facts and starting position. */
  readonly setup = computed((): Fields => {
    const { setup, stated, start } = this.drawing;
    const whole = fieldsOf(conform(this.forms.setup, setup ?? stated));
    if (start) this.#loaded = this.#conformed(start);
    return { ...whole, position: this.guide.complete?.(fieldsOf(whole.position), this.#loaded) ?? whole.position };
  });

  /** The position to draw. One that does not load is drawn as it is stated. */
  readonly position = computed(() => (this.scene ? this.#conformed(this.scene) : fieldsOf(this.setup.value.position)));

  readonly allNames = computed(() => [...new Set(this.guide.allNames(this))].filter((name) => name !== undefined));

  readonly #lit = computed(() => {
    const subjects = this.step?.ruling?.subjects.length ? this.step.ruling.subjects : (this.step?.subjects ?? []);
    return subjects.flatMap((subject) => entries(fieldsOf(subject)).map(([kind, name]) => `${kind} ${textOf(name)}`));
  });

  #conformed(scene: Scene): Fields {
    return fieldsOf(conform(shapeAt(this.forms.setup, ["position"]), scene.position));
  }

  /** Whether the ruling concerns this piece. */
  isLit({ kind, name }: Piece): boolean {
    return this.#lit.value.includes(`${own(this.guide.pieces, kind)?.subject ?? kind} ${name}`);
  }

  /** The classes that show a piece as concerned or chosen. */
  marks(piece: Piece): string {
    const chosen = this.chosen.value;
    return `${this.isLit(piece) ? "lit" : ""} ${chosen?.kind === piece.kind && chosen.name === piece.name ? "chosen" : ""}`;
  }

  choose(piece: Piece | undefined): void {
    this.chosen.value = piece;
  }

  options(kind: string): Option[] {
    return own(this.guide.names, kind)?.options(this) ?? [];
  }

  verb(action: unknown): Verb | undefined {
    return this.forms.verbs.find((verb) => verb.id === fieldsOf(action).do);
  }

  /** A step's own fields, in their plain form. */
  fields(action: unknown, note?: string | null): Fields {
    return fieldsOf(conform(this.verb(action)?.shape, { ...fieldsOf(action), note }));
  }

  /** The step or the setup that a path leads into, and the rest of the path. */
  root(path: Path): { base: Path; rest: Path; shape: Shape | undefined; value: Value } {
    if (path[0] !== "step") return { base: [], rest: path, shape: this.forms.setup, value: this.setup.value };
    const step = this.drawing.steps[Number(path[1]) - 1];
    const [shape, value] = [this.verb(step?.action)?.shape, this.fields(step?.action, step?.note)];
    return { base: path.slice(0, 2), rest: path.slice(2), shape, value };
  }

  shape(path: Path): Shape | undefined {
    const { shape, rest } = this.root(path);
    return shapeAt(shape, rest);
  }

  value(path: Path): Value {
    const { value, rest } = this.root(path);
    return valueAt(value, rest);
  }

  put(path: Path, value: Value): void {
    this.putAll([[path, value]]);
  }

  /** Sets several values as one edit, which is undone as one. */
  putAll(values: [Path, Value][]): void {
    const least = values.flatMap(([path, part]) => {
      const { base, rest, shape, value } = this.root(path);
      return differences(value, withValue(shape, value, rest, part), base);
    });
    const entailed = least.flatMap(([path, value]) => this.guide.entails?.(path, value, this) ?? []);
    this.file.edit([...entailed, ...least].map(asChange));
  }

  /** Moves a piece in the starting position, unless it is a step that put it where it is shown. */
  place(from: Path, shown: Value, to: [Path, Value]): void {
    if (this.value(from) === shown) {
      this.put(...to);
      return;
    }
    this.view.value = "start";
    tell("A step brought that piece there. Here is the start, where you can move it");
  }

  /** Renames a piece wherever it is mentioned. With no new name, removes it. */
  rename(piece: Piece, to?: string): void {
    const isIt = (of: string, name: Value): boolean =>
      name === piece.name && (own(this.guide.names, of)?.of?.includes(piece.kind) ?? false);
    const paths = [[], ...this.drawing.steps.map((step) => ["step", String(step.number)])];
    const values = paths.map((path): [Path, Value] => [path, renamed(this.shape(path), this.value(path), isIt, to)]);
    const home = own(this.guide.pieces, piece.kind)?.path(piece.name);
    this.putAll(to === undefined && home ? [...values, [home, undefined]] : values);
    this.choose(to === undefined ? undefined : { ...piece, name: to });
  }

  /** Whether a move tried in the picture takes the place of the step in view, or else follows the scene. */
  get triesInstead(): boolean {
    return this.step !== undefined && (this.played < this.step.number || this.step.ruling?.verdict !== "legal");
  }

  /** Enters a move that was chosen in the picture. */
  play(action: unknown): void {
    const step = action as Entry;
    const number = this.view.value === "start" ? 1 : this.drawing.step;
    if (this.triesInstead) this.file.edit([{ replace: number, step }], number);
    else this.add(step);
    this.view.value = "after";
    this.choose(undefined);
  }

  /** Adds a step with this number, or else after the one in view. */
  add(step: Entry, at = this.drawing.step + 1): void {
    this.file.edit([{ add: step, at }], at);
  }
}
