// Work that a closing tab had no time to keep. Only `localStorage` can be written then, and the next visit finishes it.

import type { Edit, Version } from "../table/casefile";

export interface Unsaved extends Version {
  id: string;
  /** The texts that the kept copy may have, if no other tab has changed it. */
  from: (string | undefined)[];
  isMailed: boolean;
  /** The edits that the engine had not yet made. */
  edits: Edit[];
}

const PREFIX = "referee-unsaved-";

export function leaveUnsaved(work: Unsaved): void {
  try {
    localStorage.setItem(PREFIX + work.id, JSON.stringify(work));
  } catch {
    // The storage is full or switched off, as the page has already said.
  }
}

/** Takes all that was left, so that no other tab finishes it too. */
export function takeUnsaved(): Unsaved[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const left = keys.map((key) => localStorage.getItem(key) ?? "");
    for (const key of keys) localStorage.removeItem(key);
    return left.map((text) => JSON.parse(text) as Unsaved);
  } catch {
    return [];
  }
}
