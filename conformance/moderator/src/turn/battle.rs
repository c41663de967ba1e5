//! Fights rounds of a battle at sea, and saves each as an ordinary `volley`.

use std::collections::BTreeMap;

use colony_rules::{Action, Game, Name, Nation, Need, Shot};
use referee_case::case::Step;
use referee_case::case::report::{Difference, StepReport};
use referee_case::games::Colony;
use referee_case::games::ruling::Ruling;
use referee_case::input::{Error, Node, Problem};
use referee_case::record::dice::Roller;
use referee_case::record::{self, Document, dice};
use referee_case::{Rules, Ruleset};
use schemars::JsonSchema;
use serde::Serialize;

use crate::mail::post::Post;
use crate::turn::fight::Tolls;
use crate::turn::forces::{self, Piece};
use crate::turn::targets::{self, Aim, Targets};

/// The most rounds in one request.
const MOST_ROUNDS: usize = 50;

/// Who is to fight, and how.
#[derive(Clone, Copy, Debug)]
pub struct Challenge<'a> {
    /// The two sides, each as `NATION:FLEET`, with `+` between several.
    pub sides: &'a [String; 2],
    /// The most rounds to fight.
    pub rounds: usize,
    /// How each side's shots are shared out.
    pub targets: Targets,
    /// Shots that are aimed otherwise, each as `FIRER=TARGET`.
    pub aim: &'a [String],
}

/// The rounds that were fought.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Fought {
    /// How the shots were shared out.
    pub targets: Targets,
    /// Each round.
    pub rounds: Vec<Round>,
    /// Why no more can be fired, if the rules refuse it. No die was rolled for that round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<Ruling>,
    /// What each side has left.
    pub sides: [Remnant; 2],
    /// Who would fire at whom in another round. It is empty once the battle cannot go on.
    pub next: Vec<[Name; 2]>,
}

/// One round.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Round {
    /// The number of its step.
    pub step: usize,
    /// Each nation's hits and losses.
    pub tolls: Tolls,
    /// The ruling on it, with every die.
    pub ruling: Ruling,
    /// Each other option of a switch under which it is ruled otherwise.
    #[serde(rename = "turns-on")]
    #[schemars(with = "Vec<referee_case::case::report::Otherwise>")]
    pub turns_on: Vec<Difference>,
}

/// What is left of a side.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Remnant {
    /// Its nations, as they were named.
    pub nations: Vec<Nation>,
    /// Its pieces in play, counted by type.
    pub left: BTreeMap<String, usize>,
    /// How many of those are crippled.
    pub crippled: usize,
}

/// The two sides, and how they fire.
struct Plan {
    sides: [Vec<Piece>; 2],
    targets: Targets,
    aims: Vec<Aim>,
}

/// Fights until the rounds are done or one side is gone. Who has won is the moderator's to enter.
/// Gives the file too, if a round was fought.
pub fn battle(
    post: &Post,
    request: &Challenge<'_>,
    roller: Roller<'_>,
) -> Result<(Fought, Option<Document>), Error> {
    let (mut game, most) = (post.game.clone(), request.rounds);
    if most > MOST_ROUNDS {
        return Err(
            Problem::new(format!("at most {MOST_ROUNDS} rounds are fought at once")).into(),
        );
    }
    let plan = Plan::read(request, &game)?;
    let (mut document, mut rounds) = (Document::parse(&post.case.source)?, Vec::new());
    let faces = Colony::die("volley", "roll").unwrap_or(1);
    let mut refused = plan.objection(&game);
    while rounds.len() < most && refused.is_none() {
        let Some(volley) = plan.volley(&game, &mut || roller(faces) + 1) else {
            break;
        };
        let StepReport {
            ruling, turns_on, ..
        } = super::ruled(&game, &volley, 0);
        let (before, mut tolls) = (game.clone(), Tolls::default());
        let outcome = game
            .apply(&volley)
            .map_err(|refusal| Problem::new(refusal.to_string()))?;
        tolls.add(&before, &Vec::from_iter(outcome.effects()));
        let mut step = Step::bare(Node::empty(0..0));
        step.dice = dice::sources::<Colony>(&volley, None, |_, _| true);
        let count = post.case.steps.len() + rounds.len();
        document.push("step", count, record::saved_step(&volley, &step, &ruling))?;
        rounds.push(Round {
            step: count + 1,
            tolls,
            ruling,
            turns_on,
        });
        refused = plan.objection(&game);
    }
    let next = plan.pairs(&game).into_iter().filter(|_| refused.is_none());
    let document = (!rounds.is_empty()).then_some(document);
    let fought = Fought {
        targets: request.targets,
        rounds,
        next: next.map(|(by, at)| [by, at]).collect(),
        refused,
        sides: plan.sides.each_ref().map(|side| remnant(&game, side)),
    };
    Ok((fought, document))
}

impl Plan {
    fn read(request: &Challenge<'_>, game: &Game) -> Result<Self, Problem> {
        let [one, other] = request.sides;
        let sides = [forces::side(game, one)?, forces::side(game, other)?];
        let [one, other] = sides.each_ref().map(|side| nations(side));
        if let Some(nation) = one.iter().find(|nation| other.contains(nation)) {
            return Err(Problem::new(format!("{nation} is on both sides")));
        }
        if sides.iter().flatten().all(|piece| piece.ng.is_none()) {
            return Err(Problem::new("neither side has any guns"));
        }
        let aims = request.aim.iter().map(|typed| Aim::read(typed, &sides));
        Ok(Self {
            aims: aims.collect::<Result<_, _>>()?,
            sides,
            targets: request.targets,
        })
    }

    fn pairs(&self, game: &Game) -> Vec<(Name, Name)> {
        let [one, other] = self.sides.each_ref().map(|side| standing(game, side));
        let pair = |own, enemy| targets::pair(own, enemy, self.targets, &self.aims);
        [pair(&one, &other), pair(&other, &one)].concat()
    }

    /// The next round, if there is a shot to fire. Where allies sink a ship together, the chip goes
    /// to the one that was named first.
    fn volley(&self, game: &Game, die: &mut dyn FnMut() -> u32) -> Option<Action> {
        let shot = |(by, at)| Shot::new(by, at, die(), Some(die()));
        let shots = Vec::from_iter(self.pairs(game).into_iter().map(shot));
        let mut credit = BTreeMap::new();
        let refusal = game
            .check(&Action::Volley {
                shots: shots.clone(),
                credit: credit.clone(),
            })
            .err();
        for need in refusal.iter().flat_map(|refusal| refusal.needs()) {
            if let Need::Credit { piece, between, .. } = need {
                let mut named = self.sides.iter().flatten().map(|each| each.nation);
                credit.extend(
                    named
                        .find(|nation| between.contains(nation))
                        .map(|nation| (piece.clone(), nation)),
                );
            }
        }
        (!shots.is_empty()).then_some(Action::Volley { shots, credit })
    }

    /// Tries a round in which every shot hits, so that no die is rolled for one that cannot be saved.
    fn objection(&self, game: &Game) -> Option<Ruling> {
        let trial = self.volley(game, &mut || 1)?;
        game.check(&trial)
            .is_err()
            .then(|| Colony::rule(game, game.readings(), &trial, None).ruling())
    }
}

fn standing(game: &Game, side: &[Piece]) -> Vec<Piece> {
    side.iter()
        .filter_map(|piece| Piece::find(game, &piece.name))
        .collect()
}

fn nations(side: &[Piece]) -> Vec<Nation> {
    let mut nations = Vec::new();
    for piece in side {
        nations.extend((!nations.contains(&piece.nation)).then_some(piece.nation));
    }
    nations
}

fn remnant(game: &Game, side: &[Piece]) -> Remnant {
    let (pieces, mut left) = (standing(game, side), BTreeMap::new());
    for piece in &pieces {
        *left.entry(piece.kind.clone()).or_default() += 1;
    }
    let crippled = pieces
        .iter()
        .filter(|piece| game.is_crippled(&piece.name))
        .count();
    Remnant {
        nations: nations(side),
        left,
        crippled,
    }
}
