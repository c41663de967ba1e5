// A dispute or a game: the picture, the move, the ruling and the steps.

import { EllipsisVertical } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { books, gameName } from "../data/books";
import { explain } from "../engine/client";
import { formsOf, guides } from "../games";
import { href, type Showing } from "../route";
import { Board } from "../table/board";
import { TableContext } from "../table/context";
import { Inspector } from "../table/inspector";
import { UndoRedo, Unkept, Whereabouts } from "../table/keeping";
import { NewPieceDialog } from "../table/making";
import { Menu } from "../table/menu";
import { Move } from "../table/move";
import { reopen } from "../table/open";
import { Consequences } from "../table/past";
import { Ruling } from "../table/ruling";
import type { Session } from "../table/session";
import { Outstanding, Steps } from "../table/steps";
import { Table } from "../table/table";
import { Bar } from "../ui/bar";
import { IconButton } from "../ui/buttons";
import { useLoaded } from "../ui/loaded";
import { tell } from "../ui/notices";
import { Trouble } from "./trouble";

/** What stands in for the ruling while there is none. */
function Progress({ session }: { session: Session }): JSX.Element | null {
  const { file } = session;
  const [state, failure] = [file.state.value, file.failure.value];
  if (state === "ruled" || state === "ruling") return null;
  const stop = (): void => {
    // Until a file has been drawn once, its game is not known.
    const suspects = session.game ? [guides[session.game]] : Object.values(guides);
    const change = suspects.map((guide) => guide.shorten?.(file.now.value.text)).find(Boolean);
    file.stop();
    if (!change) return;
    file.edit([change], undefined, { unruled: true });
    tell("The search for a better plan is cut short in this game. Undo to let it run");
  };
  return (
    <div class="card progress" role="status">
      <p>
        {state === "slow"
          ? "Still working out the ruling. You can go on editing."
          : failure
            ? explain(failure)
            : "The ruling was stopped."}
      </p>
      <button class="primary" onClick={state === "slow" ? stop : () => file.goTo(file.now.value.step)}>
        {state === "slow" ? "Stop" : "Try again"}
      </button>
    </div>
  );
}

interface FrameProps {
  session: Session;
  isInspecting: boolean;
  children: ComponentChildren;
}

/** What changes as soon as an edit begins. It stands apart, so that the table is not drawn again until it is ruled. */
function Frame({ session, isInspecting, children }: FrameProps): JSX.Element {
  return (
    <main
      class={`table ${isInspecting ? "inspecting" : ""} ${session.hasSecrets ? "secret" : ""}`}
      aria-busy={session.file.isBusy.value}
    >
      {children}
    </main>
  );
}

function Open({ session }: { session: Session }): JSX.Element {
  const { file } = session;
  const [showsMenu, setShowsMenu] = useState(false);
  const game = file.drawing.value?.game;
  const table = useMemo(() => game && new Table(file, game, guides[game], formsOf(game)), [file, game]);
  useLayoutEffect(() => session.mirror(), [session]);
  // A long ruling that is left behind must not hold up the next table.
  useLayoutEffect(() => () => file.leave(), [file]);
  if (!table && file.failure.value)
    return <Trouble title="This could not be opened" message={explain(file.failure.value)} />;
  const chosen = table?.chosen.value;
  return (
    <TableContext.Provider value={table}>
      <Bar
        title={session.title}
        over={game && gameName(game)}
        up={session.isMailed ? href("desk", session.id) : undefined}
      >
        <UndoRedo file={file} />
        <IconButton
          icon={EllipsisVertical}
          label="Share, save and more"
          disabled={!table}
          onClick={() => setShowsMenu(true)}
        />
      </Bar>
      <Frame session={session} isInspecting={chosen !== undefined}>
        <Unkept session={session} />
        <div class="side">
          {table && <Board />}
          {chosen && <Inspector key={`${chosen.kind} ${chosen.name}`} piece={chosen} />}
        </div>
        <div class="side">
          {table && <Move />}
          <Progress session={session} />
          {table && (
            <>
              <Consequences />
              <Ruling />
              <Steps />
              <Outstanding />
              <Whereabouts session={session} />
              <p class="source">
                Source: {books[table.game].catalogue.sheet}. Whatever that leaves alone is for the rulebook.
              </p>
            </>
          )}
        </div>
      </Frame>
      {showsMenu && <Menu session={session} onClose={() => setShowsMenu(false)} />}
      {table?.making.value && <NewPieceDialog making={table.making.value} />}
    </TableContext.Provider>
  );
}

export function TableScreen({ showing, fragment }: { showing: Showing; fragment?: string | undefined }): JSX.Element {
  const { value: session, error } = useLoaded(() => reopen(showing, fragment), []);
  if (error)
    return (
      <Trouble
        title={fragment ? "This link could not be opened" : "This could not be opened"}
        message={explain(error)}
      />
    );
  return session ? <Open key={session} session={session} /> : <Bar title="Opening…" />;
}
