// An open case, kept in the browser from its first edit and mirrored in the address.

import { effect, signal, untracked } from "@preact/signals";
import { gameName } from "../data/books";
import { fieldsOf } from "../data/json";
import { quick } from "../engine/client";
import type { GameId, Told } from "../engine/types";
import { href, readdress } from "../route";
import { saveCase } from "../store/files";
import { keepGame, keptGame, newId, revision, type Kept } from "../store/kept";
import type { Unsaved } from "../store/unsaved";
import { asked } from "../ui/confirm";
import { attempt, tell } from "../ui/notices";
import { named } from "../words/names";
import { CaseFile, type Version } from "./casefile";
import { finished } from "./finished";

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 150;

interface Origin {
  kept?: Kept;
  unsaved?: Unsaved;
  game?: GameId;
  /** Whether to keep it before it is changed. */
  keep?: boolean | undefined;
  /** Whether it comes from a file. */
  isFiled?: boolean;
  /** An example's title states its ruling, so it takes this one when it is changed. */
  retitle?: string | undefined;
}

function gistOf(ruling: Told | null | undefined): string | undefined {
  const names = ruling?.subjects.flatMap((subject) => Object.values(fieldsOf(subject)));
  const { message } = ruling?.points[0] ?? ruling?.needs[0] ?? {};
  return message?.replace(/[\w-]+/g, (word) => (names?.includes(word) ? named(word) : word));
}

/** A game with secrets that is about to leave the page. `whole` hands over all of it. */
export interface Handing {
  session: Session;
  act: "Share" | "Print" | "Save";
  whole: () => void;
}

export const handing = signal<Handing>();

/** A key that only a mailed game has, in TOML or in JSON. */
const MAILED = /^\s*\[*\s*(addresses|mail|moderator)\s*[.=\]]|"(addresses|mail|moderator)"\s*:/m;
/** A whole turn's incomes, which no mere dispute has. */
const INCOMES = 6;
/** A game of Spanish Main, with its purses, hands and face-down tiles, has passed more turns than any dispute. */
const TURNS = 6;
const SPANISH_MAIN = /^\s*game\s*=\s*["']main|"game"\s*:\s*"main/m;

export class Session {
  readonly file: CaseFile;
  /** `untouched` is an example or a link, and `refused` means that the browser would not keep the latest edit. */
  readonly keeping = signal<"untouched" | "kept" | "refused" | "deleted">("untouched");
  /** Whether it is run from the moderator's desk. */
  isMailed: boolean;
  readonly #id;
  readonly #game: GameId | undefined;
  /** The text that is in a file. */
  readonly #filed = signal<string>();
  /** The text that needs no keeping: it is kept already, or is untouched. */
  #safe: string | undefined;
  /** The texts that the kept copy may have, unless another tab has changed it. */
  #from: (string | undefined)[];
  /** What the list of kept games was last told of it. */
  #listed: string | undefined;
  #saves: Promise<void> = Promise.resolve();

  constructor(first: Version, { kept, unsaved, game, keep, isFiled, retitle }: Origin) {
    const { text, step } = first;
    this.file = new CaseFile({ text, step }, retitle === undefined ? [] : [{ set: ["title"], value: retitle }]);
    this.#id = signal((kept ?? unsaved)?.id ?? newId());
    this.#game = kept?.game ?? game;
    this.isMailed = (kept ?? unsaved)?.isMailed ?? false;
    this.#safe = keep || unsaved ? undefined : text;
    this.#from = unsaved?.from ?? [kept?.text];
    if (kept) this.keeping.value = "kept";
    // A tab may have closed before the ruling on its last edit came.
    if (kept?.gist) this.#listed = JSON.stringify([kept.title, kept.gist]);
    if (isFiled ?? kept?.isFiled) this.#filed.value = text;
    for (const { changes, step, ...how } of unsaved?.edits ?? []) this.file.edit(changes, step, how);
    effect(() => this.#inTurn(() => this.#keep(), this.file.now.value, this.file.drawing.value));
    effect(() => this.#inTurn(() => this.#catchUp(), revision.value));
    this.#offerFileAsTurnsClose();
  }

  get id(): string {
    return this.#id.value;
  }

  get game(): GameId | undefined {
    return this.file.drawing.value?.game ?? this.#game;
  }

  get title(): string {
    return this.file.drawing.value?.title ?? (this.game ? `A game of ${gameName(this.game)}` : "A dispute");
  }

  /** Whether it is a campaign. It goes by the text, as the address is written before there is a ruling. */
  get hasSecrets(): boolean {
    const { text } = this.file.now.value;
    const isLongMain = SPANISH_MAIN.test(text) && text.split("end-turn").length > TURNS;
    return this.isMailed || MAILED.test(text) || text.split("collect-income").length > INCOMES || isLongMain;
  }

  /** Does something with the whole game, but in one with secrets first asks who it is for. */
  hand(act: Handing["act"], whole: () => void): void {
    if (this.hasSecrets) handing.value = { session: this, act, whole };
    else whole();
  }

  /** Whether it has changes that are in no file. */
  get isUnfiled(): boolean {
    return this.keeping.value !== "untouched" && this.#filed.value !== this.file.now.value.text;
  }

  /** What would be lost if the tab closed now. */
  get unsaved(): Unsaved | undefined {
    const [now, edits] = [this.file.now.value, asked.value ? [] : this.file.pending];
    if (now.text === this.#safe && edits.length === 0) return undefined;
    return { ...now, id: this.id, from: this.#from, isMailed: this.isMailed, edits };
  }

  /** Keeps it as it stands, though it has not been changed. */
  keep(): Promise<void> {
    this.#inTurn(() => this.#keep(true));
    return this.#saves;
  }

  /** Saves it as a file that the command opens. */
  save(): void {
    this.hand("Save", () => this.#saveWhole());
  }

  #saveWhole(): void {
    attempt("It was not saved", async () => {
      const whole = await this.file.whole();
      const { text, title, leftOut } = await finished(whole);
      saveCase(`${this.hasSecrets ? "Moderator only: " : ""}${title ?? this.title}`, text);
      if (leftOut > 0) tell("What is unfinished is left out of the file’s game. It is still here");
      else this.#filed.value = whole;
      if (this.keeping.value === "kept") await this.keep();
    });
  }

  /** The inputs are read only so that an effect follows them. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  #inTurn(work: () => Promise<void>, ..._inputs: unknown[]): void {
    this.#saves = this.#saves.then(work);
  }

  async #keep(anyway = false): Promise<void> {
    const { game, title, isMailed } = this;
    const [{ text, step }, drawing] = [this.file.now.value, this.file.drawing.value];
    const gist = isMailed ? undefined : gistOf(drawing?.steps.at(-1)?.ruling);
    const listed = JSON.stringify([title, gist]);
    const isListed = !drawing || (this.#listed ?? listed) === listed;
    if (!game || (!anyway && text === this.#safe && isListed)) return;
    const isFiled = text === this.#filed.value;
    const record = (): Kept => ({ id: this.id, game, title, gist, text, step, isMailed, isFiled, saved: Date.now() });
    const from = this.#from;
    this.#from = [...from.slice(0, 2), text];
    try {
      if (!(await keepGame(record(), from))) {
        this.#id.value = newId();
        await keepGame(record());
        this.file.edit([{ set: ["title"], value: `${title} (a copy)` }], undefined, { label: "the copy’s title" });
        tell("This game was changed in another tab, so your changes here are kept as a copy");
      }
      [this.#safe, this.#from, this.#listed, this.keeping.value] = [text, [text], listed, "kept"];
    } catch {
      [this.#from, this.keeping.value] = [from, "refused"];
    }
  }

  /** Follows whatever has been done to the kept copy elsewhere, unless there is work here that is not kept. */
  async #catchUp(): Promise<void> {
    if (!["kept", "deleted"].includes(this.keeping.value)) return;
    const kept = await keptGame(this.id);
    if (this.unsaved) return;
    this.keeping.value = kept ? "kept" : "deleted";
    if (!kept) this.#listed = undefined;
    if (kept?.isFiled) this.#filed.value = kept.text;
    if (!kept || kept.text === this.#safe) return;
    [this.#safe, this.#from, this.#listed] = [kept.text, [kept.text], undefined];
    this.isMailed ||= kept.isMailed ?? false;
    this.file.adopt(kept.text);
  }

  /** A browser may clear its storage in less time than a mailed turn takes. */
  #offerFileAsTurnsClose(): void {
    let was: { steps: number; turn: number } | undefined;
    effect(() => {
      const { steps = [], step, after } = this.file.drawing.value ?? {};
      const now = after && step === steps.length ? { steps: step, turn: after.turn } : undefined;
      if (was && now && now.steps > was.steps && now.turn > was.turn && this.file.before.peek())
        tell(`Turn ${was.turn} is closed`, { label: "Save the game", run: () => this.save() });
      was = now;
    });
  }

  async link(): Promise<string> {
    const source = await this.file.whole();
    return this.#linkTo({ ...this.file.now.peek(), text: source });
  }

  async #linkTo({ text, step }: Version): Promise<string> {
    return `#${(await quick.call("link", { source: text, step })).fragment}`;
  }

  /** Makes the address follow the case, until the function returned is called. */
  mirror(): () => void {
    return effect(() => {
      const now = this.file.now.value;
      const showing = { table: this.id, step: now.step, isUnkept: this.keeping.value === "refused" };
      let isLatest = true;
      if (this.hasSecrets) {
        readdress(href("table", showing.table), showing);
        return;
      }
      readdress(undefined, showing);
      const timer = setTimeout(() => {
        void untracked(() => this.#linkTo(now))
          .catch(() => href("table", showing.table))
          .then((address) => isLatest && readdress(address, showing));
      }, ADDRESS_DELAY_MS);
      return () => {
        isLatest = false;
        clearTimeout(timer);
      };
    });
  }
}
