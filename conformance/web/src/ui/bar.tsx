import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { back, href } from "../route";

interface Props {
  title: string;
  /** The small line over the title. */
  over?: string;
  /** Where the arrow leads when no screen came before, if not to the first. */
  up?: string;
  children?: ComponentChildren;
}

/** The head of every screen but the first. */
export function Bar({ title, over, up = href(), children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (document.title = `${title} · Referee`), [title]);
  // A screen reader starts a new screen at its title.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <header class="bar">
      <a class="icon" href={up} aria-label="Back" onClick={(event) => back() && event.preventDefault()}>
        <ChevronLeft size={24} />
      </a>
      <div class="bar-title">
        {over && <p>{over}</p>}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </div>
      {children}
    </header>
  );
}
