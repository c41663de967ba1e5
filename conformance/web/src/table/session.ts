// An open case, kept in the browser from its first edit and mirrored in the address.

import { effect, signal, untracked } from "@preact/signals";
import { gameName } from "../data/books";
import { quick } from "../engine/client";
import type { GameId } from "../engine/types";
import { href, readdress } from "../route";
import { keepGame, newId, type Kept } from "../store/kept";
import { tell } from "../ui/notices";
import { CaseFile, type Version } from "./casefile";

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 150;

interface Origin {
  kept?: Kept;
  game?: GameId;
  /** Whether to keep it before it is changed. */
  keep?: boolean;
  /** An example's title states its ruling, so it takes this one when it is changed. */
  retitle?: string | undefined;
}

export class Session {
  readonly file: CaseFile;
  /** Whether the browser refused to keep the latest edit. */
  readonly isUnkept = signal(false);
  /** Whether it is run from the moderator's desk. */
  isMailed: boolean;
  readonly #id;
  #game: GameId | undefined;
  #saved: number | undefined;
  /** The text that needs no keeping: it is kept already, or is an untouched example or link. */
  #safe: string | undefined;
  #keptTitle: string | undefined;
  #saves: Promise<void> = Promise.resolve();

  constructor(first: Version, { kept, game, keep, retitle }: Origin) {
    this.file = new CaseFile(first, retitle === undefined ? [] : [{ set: ["title"], value: retitle }]);
    this.#id = signal(kept?.id ?? newId());
    this.#game = kept?.game ?? game;
    this.isMailed = kept?.isMailed ?? false;
    this.#saved = kept?.saved;
    this.#safe = keep ? undefined : first.text;
    effect(() => {
      const [now, title] = [this.file.now.value, this.title];
      this.#saves = this.#saves.then(() => this.#keep(now, title));
    });
  }

  get id(): string {
    return this.#id.value;
  }

  /** Whether another tab has saved this game since, with nothing here left unkept. */
  isBehind(kept: Kept): boolean {
    return kept.saved > (this.#saved ?? Infinity) && this.file.now.value.text === this.#safe;
  }

  get game(): GameId | undefined {
    return this.file.drawing.value?.game ?? this.#game;
  }

  get title(): string {
    return this.file.drawing.value?.title ?? (this.game ? `A game of ${gameName(this.game)}` : "A dispute");
  }

  /** Keeps it as it stands, though it has not been changed. */
  keep(): Promise<void> {
    this.#safe = undefined;
    return (this.#saves = this.#saves.then(() => this.#keep(this.file.now.value, this.title)));
  }

  async #keep({ text, step }: Version, title: string): Promise<void> {
    const game = this.game;
    if (!game || (text === this.#safe && (this.#keptTitle ?? title) === title)) return;
    const saved = Math.max(Date.now(), (this.#saved ?? 0) + 1);
    try {
      while (!(await keepGame({ id: this.id, game, title, text, step, saved, isMailed: this.isMailed }, this.#saved))) {
        this.#id.value = newId();
        tell("This game was changed in another tab, so your changes here are kept as a copy");
      }
      [this.#saved, this.#safe, this.#keptTitle] = [saved, text, title];
      this.isUnkept.value = false;
    } catch {
      this.isUnkept.value = true;
    }
  }

  async link(): Promise<string> {
    const { text, step } = this.file.now.peek();
    return `#${(await quick.call("link", { source: text, step })).fragment}`;
  }

  /** Makes the address follow the case, until the function returned is called. */
  mirror(): () => void {
    return effect(() => {
      // If the kept copy is behind, a reload must read the link instead.
      const [, id, isUnkept] = [this.file.now.value, this.id, this.isUnkept.value];
      let isLatest = true;
      const timer = setTimeout(() => {
        void untracked(() => this.link())
          .catch(() => href("table", id))
          .then((address) => isLatest && readdress(address, isUnkept ? undefined : id));
      }, ADDRESS_DELAY_MS);
      return () => {
        isLatest = false;
        clearTimeout(timer);
      };
    });
  }
}
