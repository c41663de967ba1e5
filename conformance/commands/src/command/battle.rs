//! Fights rounds of a battle at sea.

use referee_case::input::{Error, Source};
use referee_case::text::page::Page;
use referee_case::text::{counted, listed, wording};
use referee_moderator::Post;
use referee_moderator::turn::battle::{Challenge, Fought, Remnant, battle};
use referee_moderator::turn::targets::Targets;
use referee_moderator::turn::toll_words::{chips, losses};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Command, Context, Edited};

/// A request to fight.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Battle {
    /// The game file.
    pub source: Source,
    /// The two sides, each as `NATION:FLEET`, with `+` between several. A ship or fort can stand for
    /// a fleet, and a nation with one fleet needs only its name.
    pub sides: [String; 2],
    /// Where it is fought, for the reports. It is enough to say so once.
    pub at: Option<String>,
    /// The most rounds to fight; 1 if left out. With 0 the targets are listed, and no die is rolled.
    pub rounds: Option<usize>,
    /// How each side's shots are shared out.
    #[serde(default)]
    pub targets: Targets,
    /// Shots that are aimed otherwise, each as `FIRER=TARGET`. The firer can be a nation.
    #[serde(default)]
    pub aim: Vec<String>,
    /// Ends the battle: a nation of the side that has won, or `nobody`. Each fort that stands on a side
    /// that has not lost gains its chip. No round is then fought unless `rounds` says so.
    pub won: Option<String>,
}

impl Command for Battle {
    type Answer = Edited<Fought>;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let post = Post::open(&self.source)?;
        let challenge = Challenge {
            sides: &self.sides,
            place: self.at.as_deref(),
            rounds: self.rounds.unwrap_or(self.won.is_none().into()),
            targets: self.targets,
            aim: &self.aim,
            won: self.won.as_deref(),
        };
        let (fought, document) = battle(&post, &challenge, context.roller)?;
        Edited::new(&post.case, &post.played, fought, document)
    }
}

fn remnant(side: &Remnant) -> String {
    let left = listed(side.left.iter().map(|(kind, count)| counted(*count, kind)));
    let nations = listed(&side.nations);
    match side.crippled {
        _ if side.left.is_empty() => format!("{nations}: nothing"),
        0 => format!("{nations}: {left}"),
        crippled => format!("{nations}: {left}; {crippled} crippled"),
    }
}

/// The rounds, and what is left.
pub fn text(page: &mut Page, fought: &Fought) {
    let way = match fought.targets {
        Targets::Spread => {
            "line against line, strongest first, and merchants only when nothing else is left"
        }
        Targets::All => "line against line, strongest first, merchants included",
        Targets::Focus => "the weakest armed enemy first, with a shot for each CH that it has left",
    };
    if fought.ended.is_empty() || !fought.rounds.is_empty() {
        page.line(
            0,
            &format!("Targets: {way}. `--targets` and `--aim` change that."),
        );
    }
    for round in &fought.rounds {
        page.heading(&format!("Step {}: a round of fire", round.step));
        for (nation, toll) in &round.tolls.0 {
            let shots = counted(toll.shots, "shot");
            page.line(
                2,
                &format!(
                    "{nation} hit with {} of {shots}, and {}.",
                    toll.hits,
                    losses(toll)
                ),
            );
        }
        let changes = round
            .tolls
            .0
            .iter()
            .map(|(nation, toll)| (*nation, toll.chips));
        chips(changes).iter().for_each(|chips| page.line(2, chips));
        let bases = round.ruling.rests_on.iter().flatten().map(wording::basis);
        let switches = round
            .turns_on
            .iter()
            .map(|other| wording::difference(other, &round.ruling).join(" "));
        bases.chain(switches).for_each(|note| page.line(2, &note));
    }
    if let Some(ruling) = &fought.refused {
        page.heading("The next round cannot be fired");
        return page.ruling(ruling);
    }
    if fought.rounds.is_empty() && fought.ended.is_empty() {
        page.heading("The next round");
        fought
            .next
            .iter()
            .for_each(|[by, at]| page.line(2, &format!("{by} fires at {at}")));
    }
    page.heading("Left in the battle");
    fought
        .sides
        .iter()
        .for_each(|side| page.line(2, &remnant(side)));
    page.gap();
    if !fought.next.is_empty() && !fought.rounds.is_empty() {
        page.line(0, "The same command fights another round.");
    }
    fought.ended.iter().for_each(|ruling| page.ruling(ruling));
    if fought.ended.is_empty() && !fought.rounds.is_empty() {
        page.line(0, "The charts do not say who has won. Name the same sides with `--won NATION`, or `--won nobody`.");
    }
}
