// The address. `#/screen/part/…` names a screen, and any other fragment is a link that holds a dispute.

import { signal } from "@preact/signals";
import { fieldsOf, same } from "./data/json";
import { layers } from "./ui/layers";
import { commitTyping } from "./ui/typing";

/** What an entry of the history was showing. A link from elsewhere has none of it. */
export interface Showing {
  table?: string | undefined;
  step?: number | undefined;
  /** Whether the browser had refused to keep it. */
  isUnkept?: boolean;
}

export interface Route {
  /** The screen and its parts. A link is `["link", fragment]`. */
  parts: string[];
  showing: Showing;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const stated = (): Showing & { depth?: number } => fieldsOf(history.state);

/** How many of this page's entries are before the present one in the history. */
let depth = -1;

function arrive(): Route {
  const showing = stated();
  depth = showing.depth ?? depth + 1;
  history.replaceState({ ...showing, depth }, "");
  const fragment = location.hash.slice(1);
  const isScreen = fragment === "" || fragment.startsWith("/");
  return { parts: (isScreen ? fragment.slice(1).split("/") : ["link", fragment]).map(decoded), showing };
}

export const route = signal(arrive());

/** While a Back that only closed a layer is being reversed, what is to be done once it has been. */
let onReturn: (() => void) | undefined;
let isLeaving = false;

addEventListener("popstate", () => {
  const [returned, layer] = [onReturn, isLeaving ? undefined : layers.peek().at(-1)];
  [onReturn, isLeaving] = [undefined, false];
  if (returned) returned();
  else if (layer && stated().depth === depth - 1) {
    onReturn = () => undefined;
    history.forward();
    layer.close();
  } else {
    commitTyping();
    route.value = arrive();
  }
});

export const href = (...parts: string[]): string => `#/${parts.map(encodeURIComponent).join("/")}`;

export function go(...parts: string[]): void {
  history.pushState(null, "", href(...parts));
  route.value = arrive();
}

/** Returns to the screen before this one. Says whether there was one. */
export function back(): boolean {
  isLeaving = depth > 0;
  if (isLeaving) history.back();
  return depth > 0;
}

/** Rewrites the address of the screen that is showing, without leaving it. */
export function readdress(address: string | undefined, showing: Showing = {}): void {
  const write = (): void => {
    const state = { ...showing, depth };
    if (address !== undefined || !same(state, fieldsOf(history.state))) history.replaceState(state, "", address);
  };
  if (onReturn) onReturn = write;
  else write();
}
