// The address. `#/screen/part/…` names a screen, and any other fragment is a link that holds a dispute.

import { signal } from "@preact/signals";

export interface Route {
  /** The screen and its parts. A link is `["link", fragment]`. */
  parts: string[];
  /** The table that this entry of the history was showing. A link from elsewhere has none. */
  table: string | undefined;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function read(): Route {
  const fragment = location.hash.slice(1);
  const isScreen = fragment === "" || fragment.startsWith("/");
  const state: unknown = history.state;
  return {
    parts: isScreen ? fragment.slice(1).split("/").map(decoded) : ["link", fragment],
    table: typeof state === "string" ? state : undefined,
  };
}

export const route = signal(read());
addEventListener("popstate", () => (route.value = read()));

export const href = (...parts: string[]): string => `#/${parts.map(encodeURIComponent).join("/")}`;

export function go(...parts: string[]): void {
  history.pushState(null, "", href(...parts));
  route.value = read();
}

/** Rewrites the address of the screen that is showing, without leaving it. */
export function readdress(address: string, table?: string): void {
  history.replaceState(table ?? null, "", address);
}
