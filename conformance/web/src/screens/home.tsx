// The first screen: a search box, kept games, and the three games with their topics.

import { signal } from "@preact/signals";
import { Anchor, FolderOpen, Hexagon, Landmark, Mail, Search, Trash2, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { books, gameName, GAMES, isGame } from "../data/books";
import type { GameId } from "../engine/types";
import { href } from "../route";
import { forgetGame, forgetGiven, keepGame, keptGames, keptGiven, type Kept } from "../store/kept";
import { openFile, openNew } from "../table/open";
import { IconButton, Toggles } from "../ui/buttons";
import { useLoaded } from "../ui/loaded";
import { attempt, tell } from "../ui/notices";
import { capital } from "../words/names";
import { Results } from "./search";

const ICONS: Record<GameId, LucideIcon> = { armada: Hexagon, colony: Landmark, main: Anchor };
const FIRST_KEPT = 3;
const EXAMPLES = ["lay up ships", "reparations", "shore party"];

// These outlive the screen, so that going back finds the same results.
const query = signal("");
const only = signal<GameId>();

function KeptGames(): JSX.Element | null {
  const [changes, setChanges] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  const { value: games = [] } = useLoaded(keptGames, [changes]);
  if (games.length === 0) return null;
  const refresh = (): void => setChanges((count) => count + 1);
  const forget = (game: Kept): void =>
    attempt("That could not be deleted", async () => {
      await forgetGame(game.id);
      refresh();
      tell("It is deleted", () => attempt("That could not be put back", () => keepGame(game).then(refresh)));
    });
  return (
    <section class="card" aria-label="Kept games">
      <h2>Kept on this device</h2>
      <ul class="kept">
        {games.slice(0, showsAll ? undefined : FIRST_KEPT).map((game) => (
          <li key={game.id}>
            <a href={href(game.isMailed ? "desk" : "table", game.id)}>
              {game.title}
              <small>
                {gameName(game.game)} ·{" "}
                {new Date(game.saved).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}
              </small>
            </a>
            <IconButton icon={Trash2} label={`Delete ${game.title}`} onClick={() => forget(game)} />
          </li>
        ))}
      </ul>
      {!showsAll && games.length > FIRST_KEPT && (
        <button class="quiet" onClick={() => setShowsAll(true)}>
          Show all {games.length}
        </button>
      )}
    </section>
  );
}

function Game({ game }: { game: GameId }): JSX.Element {
  const { name, topics, charts } = books[game].catalogue;
  const [isForgotten, setForgotten] = useState(false);
  const { value: given } = useLoaded(() => keptGiven(game), [isForgotten]);
  const Icon = ICONS[game];
  return (
    <section class={`card game ${game}`} aria-label={name}>
      <h2>
        <span class="crest">
          <Icon size={20} />
        </span>
        {name}
      </h2>
      <div class="chips">
        {topics.map(({ topic }) => (
          <a class="chip" href={href("sheet", game, topic)}>
            {capital(topic)}
          </a>
        ))}
      </div>
      {given && (
        <p class="muted">
          Disputes start with your kept map, facts and readings.{" "}
          <button
            class="quiet"
            onClick={() => attempt("That could not be done", () => forgetGiven(game).then(() => setForgotten(true)))}
          >
            Forget them
          </button>
        </p>
      )}
      <div class="game-foot">
        <button class="quiet" onClick={() => openNew(game)}>
          Empty table
        </button>
        <a class="quiet" href={href("sheet", game)}>
          Whole sheet
        </a>
        {charts.length > 0 && (
          <a class="quiet" href={href("charts", game)}>
            Charts
          </a>
        )}
      </div>
      {game === "colony" && (
        <a class="door" href={href("desk")}>
          <Mail size={20} />
          <span>
            <b>Moderator’s desk</b> <small>Run a turn from the players’ mails</small>
          </span>
        </a>
      )}
    </section>
  );
}

export function Home(): JSX.Element {
  useEffect(() => void (document.title = "Referee"), []);
  const words = query.value.trim();
  const pickFile = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) openFile(file);
    input.value = "";
  };
  return (
    <>
      <header class={words ? "hero brief" : "hero"}>
        <h1>Referee</h1>
        <p>Settle it by the published corrections, and get back to the game.</p>
        <label class="search">
          <Search size={20} />
          <input
            type="search"
            enterKeyHint="search"
            aria-label="What is the dispute?"
            placeholder="What is the dispute?"
            maxLength={300}
            value={query.value}
            onInput={(event) => (query.value = event.currentTarget.value)}
          />
        </label>
        <p class="examples">
          Try
          {EXAMPLES.map((example) => (
            <button onClick={() => (query.value = example)}>{example}</button>
          ))}
        </p>
      </header>
      {words ? (
        <main class="column">
          <Toggles
            label="Only this game"
            options={GAMES.map((game) => ({ value: game, label: gameName(game) }))}
            chosen={only.value}
            onPick={(game) => (only.value = isGame(game) && game !== only.value ? game : undefined)}
          />
          <Results query={words} game={only.value} />
        </main>
      ) : (
        <main class="column wide">
          <KeptGames />
          <div class="games">
            {GAMES.map((game) => (
              <Game key={game} game={game} />
            ))}
          </div>
          <div class="home-foot">
            <label class="chip file">
              <FolderOpen size={18} /> Open a file
              <input class="unseen" type="file" onChange={pickFile} />
            </label>
            <a href={href("about")}>About this page</a>
          </div>
        </main>
      )}
    </>
  );
}
