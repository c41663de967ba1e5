// A case as the controls see it: values and shapes by path, the scene in view, and what is chosen in it.

import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Forms, Verb } from "../data/forms";
import { entries, fieldsOf, own, textOf, valueAt, type Fields, type Path, type Value } from "../data/json";
import { conform, renamed, shapeAt, withValue, type Option, type Shape } from "../data/shape";
import type { Drawing, DrawnStep, Entry, GameId, Scene } from "../engine/types";
import type { Guide, NewPiece, Piece } from "../games/guide";
import { folded } from "../words/names";
import type { CaseFile } from "./casefile";
import { Editing, type How, type Put } from "./editing";
import type { Making } from "./making";

export type View = "start" | "before" | "after";

export class Table {
  readonly view = signal<View>("before");
  readonly #chosen = signal<Piece>();
  /** The piece that is chosen, by the name that the engine has for it, which may be spelt otherwise than was typed. */
  readonly chosen = computed(() => {
    const piece = this.#chosen.value;
    return piece && { ...piece, name: this.known(piece.name, piece.kind) ?? piece.name };
  });
  /** Whether its panel shows what it may do. */
  readonly showsMoves = signal(false);
  readonly making = signal<Making>();
  readonly editing: Editing;
  /** The last position that loaded, which supplies what a half-built one leaves out. */
  #loaded: Fields = {};
  /** The names of each kind, which every word of a step looks up. */
  readonly #options = new Map<string, ReadonlySignal<Option[]>>();

  constructor(
    readonly file: CaseFile,
    readonly game: GameId,
    readonly guide: Guide,
    readonly forms: Forms,
  ) {
    this.editing = new Editing(this);
    // A game is opened to see where it stands, and a dispute to see the move.
    if (this.drawing.recorded && this.drawing.step === this.drawing.steps.length) this.view.value = "after";
  }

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

  /** How many steps an edit at this moment comes after. It is 0 while none of them has done anything. */
  playedBy(view = this.view.value): number {
    const { step, steps } = this.drawing;
    const count = { start: 0, before: step - 1, after: step - Number(this.step?.ruling?.verdict !== "legal") }[view];
    return steps.some(({ number, ruling }) => number <= count && ruling?.verdict === "legal") ? count : 0;
  }

  /** The readings, facts and starting position. */
  readonly setup = computed((): Fields => {
    const { setup, stated, start } = this.drawing;
    const whole = fieldsOf(conform(this.forms.setup, setup ?? stated));
    if (start) this.#loaded = this.#conformed(start);
    return { ...whole, position: this.guide.complete?.(fieldsOf(whole.position), this.#loaded) ?? whole.position };
  });

  readonly #positions = { start: this.#drawn("start"), before: this.#drawn("before"), after: this.#drawn("after") };

  /** The position to draw. */
  readonly position = computed(() => this.positionAt(this.view.value));

  positionAt(view: View): Fields {
    return this.#positions[view].value;
  }

  /** A position that does not load is drawn as it is stated. */
  #drawn(view: View): ReadonlySignal<Fields> {
    return computed(() => {
      const scene = this.drawing[view];
      return scene ? this.#conformed(scene) : fieldsOf(this.setup.value.position);
    });
  }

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
    this.#chosen.value = piece;
    this.showsMoves.value = false;
  }

  /** The name of the piece of this kind that a file would take `typed` for. */
  known(typed: string, kind: string): string | undefined {
    const kinds = Object.values(this.guide.names).filter(({ of }) => of?.includes(kind));
    const names = kinds.flatMap((each) => each.options(this).map(({ value }) => value));
    return names.includes(typed) ? typed : names.find((name) => folded(name) === folded(typed));
  }

  /** Asks what matters about a new piece, and then goes on with its names and what puts it on the table. */
  ask(piece: NewPiece, then: Making["then"]): void {
    if (piece.asks) this.making.value = { piece, then };
    else then([piece.name], [...(piece.first ?? []), [[...piece.home, piece.name], piece.start]]);
  }

  /** Puts a new piece on the table. Given its kind, its panel then opens. */
  make(piece: NewPiece, kind?: string): void {
    this.ask(piece, ([name = ""], values) => {
      this.putAll(values, { label: `the adding of ${name}` });
      if (kind) this.choose({ kind, name });
    });
  }

  options(kind: string): Option[] {
    const options = this.#options.get(kind) ?? computed(() => own(this.guide.names, kind)?.options(this) ?? []);
    this.#options.set(kind, options);
    return options.value;
  }

  verb(action: unknown): Verb | undefined {
    return this.forms.verbs.find((verb) => verb.id === fieldsOf(action).do);
  }

  /** A step's own fields, in their plain form. */
  fields(action: unknown, note?: string | null): Fields {
    return fieldsOf(conform(this.verb(action)?.shape, { ...fieldsOf(action), note }));
  }

  /** The step or the setup that a path leads into, and the rest of the path. */
  root(path: Path): { base: Path; rest: Path; shape: Shape | undefined } {
    const base = path[0] === "step" ? path.slice(0, 2) : [];
    const shape = base.length > 0 ? this.verb(this.#stepAt(base)?.action)?.shape : this.forms.setup;
    return { base, rest: path.slice(base.length), shape };
  }

  #stepAt([, number]: Path): DrawnStep | undefined {
    return this.drawing.steps[Number(number) - 1];
  }

  /** The value of a path's root, with what has been asked of the path's part of it. */
  rootValue(path: Path, view = this.view.value): Value {
    const { base, shape } = this.root(path);
    const step = base.length > 0 ? this.#stepAt(base) : undefined;
    let value: Value = base.length > 0 ? this.fields(step?.action, step?.note) : this.setup.value;
    if (base.length === 0 && this.playedBy(view) > 0) value = { ...value, position: this.positionAt(view) };
    for (const [at, part] of this.editing.aheadOf(path))
      if (at[0] === "step" ? at[1] === base[1] : base.length === 0)
        value = withValue(shape, value, at.slice(base.length), part);
    return value;
  }

  shape(path: Path): Shape | undefined {
    const { shape, rest } = this.root(path);
    return shapeAt(shape, rest);
  }

  value(path: Path, view = this.view.value): Value {
    return valueAt(this.rootValue(path, view), this.root(path).rest);
  }

  put(path: Path, value: Value): void {
    this.putAll([[path, value]]);
  }

  /** Sets several values as one edit, which is undone as one. */
  putAll(values: Put[], how: How = {}): void {
    this.editing.put(values, how);
  }

  /** The setup and each step from `first` on, with one name as another, or with no new name as nothing. */
  #mentions(piece: Piece, first: number, view: View, to?: string): Put[] {
    const isIt = (of: string, name: Value): boolean =>
      name === piece.name && (own(this.guide.names, of)?.of?.includes(piece.kind) ?? false);
    const steps = this.drawing.steps.slice(first - 1).map((step) => ["step", String(step.number)]);
    return [...(first > 1 ? [] : [[]]), ...steps].map((path) => [
      path,
      renamed(this.shape(path), this.value(path, view), isIt, to),
    ]);
  }

  /** Renames a piece throughout the game. */
  rename(piece: Piece, to: string): void {
    this.putAll(this.#mentions(piece, 1, "start", to), { view: "start", label: `the renaming of ${to}` });
    this.choose({ ...piece, name: to });
  }

  /** Takes a piece off the table, and out of the steps that follow. */
  remove(piece: Piece): void {
    const kind = own(this.guide.pieces, piece.kind);
    if (!kind) return;
    const title = kind.title(piece.name);
    const values: Put[] = [
      ...this.#mentions(piece, this.playedBy() + 1, this.view.value),
      [kind.path(piece.name), undefined],
    ];
    this.putAll(values, { label: `the removal of ${title}`, told: `${title} is removed` });
    this.choose(undefined);
  }

  /** Whether a move tried in the picture takes the place of the step in view, or else follows the scene. */
  get triesInstead(): boolean {
    return this.step !== undefined && (this.played < this.step.number || this.step.ruling?.verdict !== "legal");
  }

  /** Enters a move that was chosen in the picture. */
  play(action: unknown, view: View = "after"): void {
    const step = action as Entry;
    const number = this.view.value === "start" ? 1 : this.drawing.step;
    if (this.triesInstead) this.file.edit([{ replace: number, step }], number);
    else this.add(step);
    this.view.value = view;
    this.choose(undefined);
  }

  /** Adds a step with this number, or else after the one in view. */
  add(step: Entry, at = this.drawing.step + 1): void {
    this.file.edit([{ add: step, at }], at);
    scrollTo(0, 0);
  }
}
