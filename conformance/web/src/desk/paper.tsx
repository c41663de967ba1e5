// A report as it reads, made from the engine's web page of it. Only text and these few tags are taken over.

import { createElement, type ComponentChild, type JSX } from "preact";
import { useMemo } from "preact/hooks";

const TAGS = new Map([
  ["h2", "h3"],
  ...["p", "ul", "li", "pre", "table", "tbody", "tr", "th", "td"].map((tag) => [tag, tag] as const),
]);

function copied(node: Node): ComponentChild {
  if (!(node instanceof Element)) return node.textContent;
  const children = [...node.childNodes].map(copied);
  const tag = TAGS.get(node.localName);
  if (!tag) return node.localName === "h1" ? null : children;
  const element = createElement(tag, { class: node.matches(".figure") ? "figure" : undefined }, children);
  return tag === "table" ? (
    <div class="grid" tabIndex={0}>
      {element}
    </div>
  ) : (
    element
  );
}

export function Paper({ html, hasTitle }: { html: string; hasTitle?: boolean }): JSX.Element {
  // Its head has a style, which this page's policy would refuse even to parse.
  const body = useMemo(
    () => new DOMParser().parseFromString(html.slice(html.indexOf("<body")), "text/html").body,
    [html],
  );
  return (
    <div class="paper">
      {hasTitle && <h1>{body.querySelector("h1")?.textContent}</h1>}
      {copied(body)}
    </div>
  );
}
