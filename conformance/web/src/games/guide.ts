// What the page must know of a game beyond its schema: what players call things, and how to draw them. No rules.

import type { ComponentType } from "preact";
import type { Fields, Path, Value } from "../data/json";
import type { Field, Option } from "../data/shape";
import type { Change, Entry } from "../engine/types";
import type { Put } from "../table/editing";
import type { Table } from "../table/table";

export interface VerbWords {
  label: string;
  group: string;
  /** The move as a sentence: see table/template.ts. */
  sentence: string | ((step: Fields) => string);
  /** The fields that a new step starts with. */
  start?: (table: Table) => Fields;
  /** Offers to lengthen the sentence, each with the step that results. */
  more?: (step: Fields, table: Table) => Record<string, Fields | undefined>;
}

/** In each table a key is `field`, or `Owner.field` where a type or a verb differs from the rest. */
export interface Vocabulary {
  labels: Record<string, string>;
  /** The game's own words, where spelling them out is not enough. */
  words: Record<string, string>;
  /** The kind of name that a field holds. `field[]` stands for the keys of a map, and a type for the rest. */
  names: Record<string, string>;
  /** For a type with many fields, those to show first, in order. */
  common: Record<string, string[]>;
  /** The lists in which order matters or an item may come twice. */
  ordered: string[];
  /** The fields that the engine writes for itself, which no form shows. */
  hidden?: string[];
  verbs: Record<string, VerbWords>;
  help?: (type: string, word: string) => string | undefined;
  /** Whether a word is only another spelling of one that is offered. */
  isAlias?: (type: string, word: string) => boolean;
}

/** A piece that could be put on the table. */
export interface NewPiece {
  label: string;
  name: string;
  /** Whether that name is its place, and cannot be changed. */
  isFixed?: boolean;
  /** The map that holds such pieces. */
  home: Path;
  /** What is known of it already. */
  start: Fields;
  /** The fields to ask for before it is made. */
  asks?: string[] | undefined;
  /** Whether to ask how many. */
  isMany?: boolean;
  /** More to ask, and the values that come of the answers. `free` gives a name that is not taken. */
  extra?: { fields: Field[]; values(name: string, answers: Fields, free: (stem: string) => string): Put[] } | undefined;
  /** For one that asks nothing, what must be on the table before it. */
  first?: Put[];
}

/** A kind of name. */
export interface Names {
  noun: string;
  options(table: Table): Option[];
  /** The kinds of piece that bear such names, so that renaming one reaches every mention of it. */
  of?: string[];
  /** Whether a name that is not yet in the case may be typed. */
  open?: boolean;
  /** Whether typing one in a sentence makes that piece. */
  mustExist?: boolean;
  /** The names that are printed on the pieces, for where there is no table. */
  printed?: () => Option[];
  /** The pieces that a sentence offers to make, for when the one that is wanted is not on the table. */
  make?: (table: Table) => NewPiece[];
}

/** Something in the picture that can be chosen. */
export interface Piece {
  kind: string;
  name: string;
}

export interface PieceKind {
  title(name: string): string;
  /** Where the case describes it. */
  path(name: string): Path;
  /** The fields to show, if not all. */
  only?: string[];
  /** The fields that its own controls show. */
  except?: string[];
  /** What the engine calls it, if it can act or be lit up. */
  subject?: string;
  /** Whether it is one of those who play, and so has moves of its own. */
  isSide?: boolean;
  /** For `turn`, what stands before its number, if not "Turn". */
  numbered?: string;
  canRename?: boolean;
  canRemove?: boolean;
  /** Controls of its own, shown before or after its fields. */
  Before?: ComponentType<{ name: string }>;
  After?: ComponentType<{ name: string }>;
}

export interface HexPickerProps {
  value: string | undefined;
  onPick: (hex: string) => void;
}

export interface Guide {
  vocabulary: Vocabulary;
  names: Record<string, Names>;
  /** Every name in play, for picking out in the engine's words. */
  allNames(table: Table): (string | undefined)[];
  /** Every game has `turn`, for where play stands. */
  pieces: Record<string, PieceKind>;
  Picture: ComponentType;
  HexPicker?: ComponentType<HexPickerProps>;
  /** The stated position, with whatever the game supplies for values that are left out. */
  complete?: (stated: Fields, loaded: Fields) => Fields;
  /** What else must change with one value, before it. */
  entails?: (path: Path, value: Value, table: Table) => [Path, Value][];
  /** The step that changes one value of the position in the middle of a game, if there is one. */
  event: (path: Path, now: Value, was: Value, table: Table) => Entry | undefined;
  /** The verb that enters the result which a position waits for. */
  awaits?: (position: Fields) => string | undefined;
  /** The change that cuts a long search short, if a case with this text can have one. */
  shorten?: (text: string) => Change | undefined;
}
