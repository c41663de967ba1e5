// The moderator's desk: a mailed turn of Colony Quest, from the players' mails to their reports.

import { ArrowRight, FolderOpen, Save } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { own } from "../data/json";
import { BattleStage } from "../desk/battles";
import { CloseStage } from "../desk/close";
import { ask } from "../desk/desk";
import { GameStage } from "../desk/game";
import { MailStage } from "../desk/mail";
import { Act } from "../desk/parts";
import { ReportStage } from "../desk/reports";
import { RunStage } from "../desk/run";
import { explain, quick } from "../engine/client";
import { href, readdress } from "../route";
import { readCase } from "../store/files";
import { keptGames } from "../store/kept";
import { finished } from "../table/finished";
import { UndoRedo, Unkept, Whereabouts } from "../table/keeping";
import { reopen, show } from "../table/open";
import { Session } from "../table/session";
import { Bar } from "../ui/bar";
import { IconButton, Toggles } from "../ui/buttons";
import { useLoaded } from "../ui/loaded";
import { attempt } from "../ui/notices";
import { Trouble } from "./trouble";

const TITLE = "Moderator’s desk";
const STAGES = ["Mail", "Run", "Battles", "Close", "Reports", "Game"];
const NEXT: Record<string, [stage: string, label: string]> = {
  Mail: ["Run", "Preview the turn"],
  Run: ["Battles", "On to the battles"],
  Battles: ["Close", "On to closing the turn"],
  Reports: ["Mail", "On to the next mail"],
};

/** The tab that each game was left at. */
const stages = new WeakMap<Session, string>();

function Open({ session }: { session: Session }): JSX.Element {
  const { file } = session;
  const { text } = file.now.value;
  const [stage, setStage] = useState(stages.get(session) ?? "Mail");
  const { value: desk, error, isStale } = useLoaded(() => ask(text, "desk", {}), [text]);
  // The address names the kept game. It never holds it, as a link would give away everyone's orders.
  useEffect(() => readdress(href("desk", session.id)), [session.id, desk]);
  useEffect(() => {
    if (session.isMailed) return;
    session.isMailed = true;
    void session.keep();
  }, [session]);
  const goTo = (to: string): void => {
    stages.set(session, to);
    setStage(to);
    scrollTo(0, 0);
  };
  const next = own(NEXT, stage);
  return (
    <>
      <Bar over={TITLE} title={file.drawing.value?.after?.moment ?? session.title} up={href("desk")}>
        <UndoRedo file={file} />
        <IconButton icon={Save} label="Save the game as a file" onClick={() => session.save()} />
      </Bar>
      <main class="column desk secret" aria-busy={isStale || file.isBusy.value}>
        <Toggles
          look="tabs"
          label="Stage"
          options={STAGES.map((value) => ({ value, label: value }))}
          chosen={stage}
          onPick={goTo}
        />
        <Unkept session={session} />
        {stage === "Mail" && desk && file.drawing.value?.steps.length === 0 && desk.mails.length === 0 && (
          <p class="card">
            For a new game, first give your territories, the year and the players’ addresses under Game.
          </p>
        )}
        {error !== undefined && (
          <div class="card" role="alert">
            <p>The game has a step or a piece that is only half entered.</p>
            <Act label="Leave it out" work={() => file.rewrite(finished, "leaving out what was unfinished")} />
            <a href={href("table", session.id)}>Put it right on the table</a>
          </div>
        )}
        {desk && (
          <>
            {/* These stay mounted, so that a look at another tab loses nothing that is half typed. */}
            <div class="results" hidden={stage !== "Game"}>
              <GameStage session={session} desk={desk} />
            </div>
            <div class="results" hidden={stage !== "Mail"}>
              <MailStage session={session} desk={desk} />
            </div>
            {stage === "Run" && <RunStage session={session} desk={desk} />}
            <div class="results" hidden={stage !== "Battles"}>
              <BattleStage key={desk.turn} session={session} desk={desk} />
            </div>
            {stage === "Close" && (
              <CloseStage key={desk.turn} session={session} desk={desk} onClosed={() => goTo("Reports")} />
            )}
            {stage === "Reports" && <ReportStage session={session} desk={desk} />}
            {next && (
              <button class="quiet onward" onClick={() => goTo(next[0])}>
                {next[1]} <ArrowRight size={18} />
              </button>
            )}
          </>
        )}
        <Whereabouts session={session} />
      </main>
    </>
  );
}

function Start(): JSX.Element {
  const { value: kept = [] } = useLoaded(keptGames, []);
  const games = kept.filter(({ game }) => game === "colony");
  const open = (read: () => Promise<string>): void =>
    attempt("That could not be opened", async () => {
      const text = await read();
      await ask(text, "desk", {});
      show(new Session({ text }, { game: "colony", keep: true }), "desk");
    });
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) open(() => readCase(file));
    input.value = "";
  };
  return (
    <>
      <Bar over="Colony Quest" title={TITLE} />
      <main class="column">
        <section class="card">
          <p>
            Run a turn from the players’ own mails: read their orders, resolve them together, fight the battles and
            write the reports. Nothing leaves this device.
          </p>
          <div class="chips">
            <button
              class="primary"
              onClick={() => open(async () => (await quick.call("new", { game: "colony" })).text)}
            >
              New game
            </button>
            <label class="chip file">
              <FolderOpen size={18} /> Open a game file
              <input class="unseen" type="file" onChange={pick} />
            </label>
          </div>
        </section>
        {games.length > 0 && (
          <section class="card" aria-label="Kept games">
            <h2>Kept on this device</h2>
            <ul class="kept">
              {games.map(({ id, title, saved }) => (
                <li key={id}>
                  <a href={href("desk", id)}>
                    {title}
                    <small>
                      {new Date(saved).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}
                    </small>
                  </a>
                </li>
              ))}
            </ul>
          </section>
        )}
      </main>
    </>
  );
}

function Kept({ id }: { id: string }): JSX.Element {
  const { value: session, error } = useLoaded(() => reopen({ table: id }), [id]);
  // The table may have been left at an earlier step, and the desk works on the last.
  useEffect(() => session?.file.goTo(undefined), [session]);
  if (error) return <Trouble title="This could not be opened" message={explain(error)} />;
  return session ? <Open key={session} session={session} /> : <Bar title="Opening…" />;
}

export const DeskScreen = ({ id }: { id: string | undefined }): JSX.Element => (id ? <Kept id={id} /> : <Start />);
