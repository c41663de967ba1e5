// The first screen: a search box, kept games, and the three games with their topics.

import { signal } from "@preact/signals";
import {
  Anchor,
  CircleHelp,
  FolderOpen,
  Hexagon,
  Landmark,
  Mail,
  Search,
  Trash2,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { books, gameName, GAMES, isGame } from "../data/books";
import type { GameId } from "../engine/types";
import { href, readdress } from "../route";
import { forgetGame, forgetGiven, keepGame, keptGames, keptGiven, revision, type Kept } from "../store/kept";
import { openFile, openNew } from "../table/open";
import { IconButton, Toggles } from "../ui/buttons";
import { useLoaded } from "../ui/loaded";
import { attempt } from "../ui/notices";
import { capital } from "../words/names";
import { Prose } from "../words/prose";
import { Results } from "./search";

const ICONS: Record<GameId, LucideIcon> = { armada: Hexagon, colony: Landmark, main: Anchor };
const FIRST_KEPT = 3;
const EXAMPLES = ["lay up ships", "reparations", "shore party"];

// These outlive the screen, so that going back finds the same results.
const query = signal("");
const only = signal<GameId>();

function ask(words: string): void {
  query.value = words;
  // A card among the last results may have made the address its own.
  if (location.hash.length > href().length) readdress(href());
}

function KeptGames(): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  // A deleted game keeps its row until the screen is left, so that any of them can be put back.
  const [deleted, setDeleted] = useState<Kept[]>([]);
  const { value: kept = [] } = useLoaded(keptGames, [revision.value]);
  const gone = deleted.filter(({ id }) => !kept.some((game) => game.id === id));
  const games = [...kept, ...gone].sort((one, other) => other.saved - one.saved);
  if (games.length === 0) return null;
  const forget = ({ id }: Kept): void =>
    attempt("That could not be deleted", async () => {
      const game = await forgetGame(id);
      if (game) setDeleted((others) => [...others.filter((other) => other.id !== id), game]);
    });
  const row = (game: Kept): JSX.Element => (
    <>
      <a href={href(game.isMailed ? "desk" : "table", game.id)}>
        {game.title}
        {game.gist && (
          <small class="gist">
            <Prose game={game.game} text={game.gist} />
          </small>
        )}
        <small>
          {gameName(game.game)} ·{" "}
          {new Date(game.saved).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}
          {!game.isFiled && " · in no file"}
        </small>
      </a>
      <IconButton icon={Trash2} label={`Delete ${game.title}`} onClick={() => forget(game)} />
    </>
  );
  return (
    <section class="card" aria-label="Kept games">
      <h2>Kept on this device</h2>
      <ul class="kept">
        {games.slice(0, showsAll ? undefined : FIRST_KEPT + gone.length).map((game) =>
          gone.includes(game) ? (
            <li key={`${game.id} deleted`} class="deleted">
              <button
                class="quiet"
                aria-label={`Put back ${game.title}`}
                onClick={() => attempt("That could not be put back", () => keepGame(game))}
              >
                Put back
              </button>
              <span class="muted">{game.title} is deleted</span>
            </li>
          ) : (
            <li key={game.id}>{row(game)}</li>
          ),
        )}
      </ul>
      {!showsAll && kept.length > FIRST_KEPT && (
        <button class="quiet" onClick={() => setShowsAll(true)}>
          Show all {kept.length}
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
      <a class="door" href={href("ask", game)}>
        <CircleHelp size={20} />
        <span>
          <b>Questions</b> <small>{books[game].questions.length} that a few figures answer</small>
        </span>
      </a>
      <div class="chips">
        {topics.map(({ topic }) => (
          <a class="chip" href={href("sheet", game, topic)}>
            {capital(topic)}
          </a>
        ))}
      </div>
      {given && (
        <p class="muted">
          Your map, facts and readings are kept for the next dispute.{" "}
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
            onInput={(event) => ask(event.currentTarget.value)}
          />
        </label>
        <p class="examples">
          Try
          {EXAMPLES.map((example) => (
            <button onClick={() => ask(example)}>{example}</button>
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
