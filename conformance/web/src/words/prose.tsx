// Shows the engine's words as they are, but for the identifiers in them, which a player never types here.

import type { JSX } from "preact";
import { clauseOf } from "../data/books";
import type { GameId } from "../engine/types";
import { capital, clauseName, lowered, named, ranged, spoken } from "./names";

/** The sentences and asides that only point at a key or a switch, which the page shows as controls. */
const POINTERS = /\s*See `[^`]+`(?:(?:,| and) `[^`]+`)*\.|:\s*`(?:given|position)\.[^`]+`(?=\.)|,? as in `[^`]+`/g;

export function plain(game: GameId, text: string): string {
  return text
    .replace(POINTERS, "")
    .replace(/`?([\w.]+\/[\w-]+)`?/g, (whole, id: string) => (clauseOf(game, id) ? clauseName(game, id) : whole))
    .replace(/`([^`]+)`/g, (_, key: string) => {
      const words = key.replace(/^(given|position|step)\./, "").replace(/\.(?=\D)/g, " ");
      return `“${/^[a-z]/.test(words) ? lowered(spoken(words)) : words}”`;
    });
}

interface Props {
  game: GameId;
  text: string;
  /** The pieces whose names to pick out. */
  names?: string[];
  /** Whether to add no full stop. */
  bare?: boolean;
}

/** One sentence or more of the engine's, with a capital and a full stop. */
export function Prose({ game, text, names = [], bare }: Props): JSX.Element {
  const words = ranged(plain(game, text))
    .trim()
    .replace(/(?<![.?!]\)?)$/, bare ? "" : ".");
  const present = names.filter((name) => name.length > 1 && words.includes(name)).sort((a, b) => b.length - a.length);
  if (present.length === 0) return <>{capital(words)}</>;
  const any = present.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
  const parts = words.split(new RegExp(`(?<![\\p{L}\\d-])(${any})(?![\\p{L}\\d-])`, "u"));
  return <>{parts.map((part, at) => (at % 2 ? <b>{named(part)}</b> : at === 0 ? capital(part) : part))}</>;
}
