//! The commands that rule and change nothing: `check`, `ask` and `show`.

use std::path::PathBuf;

use referee_case::GameId;
use referee_case::games::ruling::Verdict;
use referee_case::input::{Error, order};
use referee_case::text::safe;
use referee_case::text::{shell, table};
use referee_commands::command::{ask, check, question, questions, show};
use referee_commands::render::supply::Supply;
use referee_commands::render::{html, rulings};

use super::output::{Output, complain, notify, remark};
use super::{Arguments, answer, files};

#[derive(Debug, clap::Args)]
pub struct Check {
    /// Case files, in TOML or JSON; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also write the rulings as one self-contained web page
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Rule under another option of a switch
    #[arg(long, value_name = "NAME=OPTION")]
    reading: Vec<String>,
    /// Give one player's account, with nothing that is another's secret
    #[arg(long = "for", value_name = "NATION")]
    viewer: Option<String>,
    /// Only the steps of this turn
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Check {
    fn run(&self) -> Result<u8, Error> {
        let inputs: Vec<_> = self.files.iter().map(PathBuf::as_path).collect();
        let page = self.output.page(self.html.as_deref(), &inputs)?;
        let mut sink = self.output.open(&inputs)?;
        let (mut worst, mut sections) = (Verdict::Legal, Vec::new());
        for (index, path) in self.files.iter().enumerate() {
            let checked = files::read(path).and_then(|source| {
                answer(&check::Check {
                    source,
                    readings: self.reading.clone(),
                    viewer: self.viewer.clone(),
                    turn: self.turn,
                    illustrated: page.is_some(),
                    folded: !self.output.json,
                })
            });
            let Ok(mut checked) = checked.map_err(|error| complain(&error)) else {
                worst = Verdict::Invalid;
                continue;
            };
            worst = worst.max(checked.report.worst());
            if page.is_some() {
                sections.push(html::section(&checked.report, &checked.notices));
                checked.report.drop_illustrations();
            }
            let name = path.to_string_lossy();
            let label = (self.files.len() > 1)
                .then(|| format!("{}{}\n", if index > 0 { "\n" } else { "" }, safe(&name)));
            let hint = |need: &_, step| Supply::File(&name).hint(need, step);
            sink.put(&checked, |ink| {
                label.unwrap_or_default() + &rulings::report(&checked.report, &hint, ink)
            })?;
            notify(&checked.notices);
        }
        sink.close()?;
        if let Some(page) = page.filter(|_| !sections.is_empty()) {
            page.write(&html::page(&sections)?)?;
        }
        Ok(worst.exit_code())
    }
}

#[derive(Debug, clap::Args)]
pub struct Ask {
    /// `armada`, `colony` or `main`
    game: GameId,
    /// A question's name, a clause's id, or your own words; with none, the questions are listed
    #[arg(value_name = "QUESTION")]
    id: Option<String>,
    /// Carry over the map, facts and readings of a case
    #[arg(long, value_name = "FILE")]
    given: Option<PathBuf>,
    /// The question's inputs, or values to change in the clause's dispute
    #[arg(value_name = "KEY=VALUE")]
    values: Vec<String>,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Ask {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&Vec::from_iter(self.given.as_deref()))?;
        let (game, given) = (
            self.game,
            self.given.as_deref().map(files::read).transpose()?,
        );
        let Some(id) = &self.id else {
            let list = answer(&questions::QuestionsOf { game })?;
            return sink
                .give(&list, |ink| questions::text(game, ink))
                .map(|()| 0);
        };
        let (clause, values) = self.words(id);
        if let Ok(asked) = game.catalogue().question(&clause) {
            let answered = question::typed(game, asked, values, given.as_ref())?;
            sink.give(&answered, |ink| question::text(game, asked, &answered, ink))?;
            return Ok(answered.verdict().exit_code());
        }
        let asked = answer(&ask::Ask {
            game: self.game,
            clause,
            given,
            values: values.to_vec(),
            folded: !self.output.json,
        })?;
        let mut command = vec![format!("referee ask {} {}", self.game, asked.clause)];
        let given = self.given.iter().map(|file| file.to_string_lossy());
        command.extend(given.map(|file| format!("--given {}", shell::file(&file))));
        command.extend(shell::assignments(&order::from_assignments(values)));
        let command = command.join(" ");
        let hint = |need: &_, step| Supply::Ask(&command).hint(need, step);
        sink.give(&asked.report, |ink| ask::text(&asked, &command, &hint, ink))?;
        if !asked.covered && self.output.json {
            remark(referee_commands::SILENT);
        }
        notify(&asked.notices);
        Ok(asked.verdict().exit_code())
    }
}

impl Ask {
    /// The id or the words, which run up to the first value, and the values.
    fn words(&self, id: &String) -> (String, &[String]) {
        let is_id = id.starts_with(|c: char| c.is_ascii_digit()) && id.contains('.');
        let words = self
            .values
            .iter()
            .take_while(|word| !is_id && !word.contains('='));
        let (words, values) = self.values.split_at(words.count());
        let question = [std::slice::from_ref(id), words].concat();
        (question.join(" "), values)
    }
}

#[derive(Debug, clap::Args)]
pub struct Show {
    /// The case or game file; `-` is standard input
    file: PathBuf,
    /// The position after this step; 0 is the start
    #[arg(long, value_name = "N", conflicts_with = "turn")]
    step: Option<usize>,
    /// The last position in this turn
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    /// Print the standings as CSV
    #[arg(long, conflicts_with_all = ["toml", "json"])]
    csv: bool,
    /// Print the position as a new case
    #[arg(long, conflicts_with = "viewer")]
    toml: bool,
    /// Give one player's account of the turn, ready to mail
    #[arg(long = "for", value_name = "NATION")]
    viewer: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Show {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let shown = answer(&show::Show {
            source: files::read(&self.file)?,
            step: self.step,
            turn: self.turn,
            viewer: self.viewer.clone(),
            as_case: self.toml,
        })?;
        let csv = if sink.is_file() {
            table::csv_file
        } else {
            table::csv
        };
        sink.give(&shown, |ink| match (&shown.text, shown.tables.first()) {
            (Some(case), _) => case.clone(),
            (_, Some(standings)) if self.csv => csv(standings),
            _ => show::text(&shown, ink),
        })?;
        notify(&shown.notices);
        Ok(0)
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}
