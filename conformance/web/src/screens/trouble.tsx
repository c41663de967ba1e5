import type { JSX } from "preact";
import { href } from "../route";
import { Bar } from "../ui/bar";
import { Prose } from "../words/prose";

export function Trouble({ title, message }: { title: string; message: string }): JSX.Element {
  return (
    <>
      <Bar title={title} />
      <main class="column">
        <div class="card">
          <p role="alert">
            <Prose game="main" text={message} />
          </p>
          <p class="muted">Nothing that you have kept has been changed.</p>
          <a href={href()}>Go to the first screen</a>
        </div>
      </main>
    </>
  );
}
