//! Fights rounds of a battle at sea, and saves each as an ordinary `volley`.
//!
//! Each step's note names the two sides, so the steps alone tell how every battle stands.

use std::collections::{BTreeMap, BTreeSet};

use colony_rules::{Action, Game, Name, Nation, Need, Shot};
use referee_case::case::play;
use referee_case::case::report::{Difference, StepReport};
use referee_case::games::Colony;
use referee_case::games::ruling::Ruling;
use referee_case::input::{Error, Problem};
use referee_case::record::Document;
use referee_case::record::dice::Roller;
use referee_case::text::listed;
use referee_case::{Rules, Ruleset};
use schemars::JsonSchema;
use serde::Serialize;

use crate::mail::post::Post;
use crate::turn::billing::Billing;
use crate::turn::chronicle::Chronicle;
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
    /// Where it is fought.
    pub place: Option<&'a str>,
    /// The most rounds to fight.
    pub rounds: usize,
    /// How each side's shots are shared out.
    pub targets: Targets,
    /// Shots that are aimed otherwise, each as `FIRER=TARGET`.
    pub aim: &'a [String],
    /// Ends the battle after those rounds: a nation of the side that has won, or `nobody`.
    pub won: Option<&'a str>,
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
    /// The rulings that ended it: the result, and each fort that held.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ended: Vec<Ruling>,
}

/// A battle at sea, as the game's steps have it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SeaBattle {
    /// The two sides, as `battle` takes them.
    pub sides: [String; 2],
    /// Where it is fought, if that was said.
    pub place: Option<Name>,
    /// Each round: the number of its step, and each nation's hits and losses.
    pub rounds: Vec<Fired>,
    /// What each side has left.
    pub left: [Remnant; 2],
    /// How it ended, if it has.
    pub result: Option<String>,
    /// The pieces of each side at its start.
    #[serde(skip)]
    pieces: [Vec<Piece>; 2],
}

/// A round that has been fought.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Fired {
    /// The number of its step.
    pub step: usize,
    /// Each nation's hits and losses.
    pub tolls: Tolls,
}

/// The battles of a turn that were fought by `battle`.
pub fn sea_battles(turn: &Chronicle) -> Vec<SeaBattle> {
    let (mut all, mut step) = (Vec::<SeaBattle>::new(), turn.first);
    turn.replay(|event, before| {
        step += 1;
        if event.judgement.is_err() {
            return;
        }
        let sides = event.billing.as_ref().map(|billing| &billing.sides);
        let is_same = |battle: &SeaBattle| match (sides, &event.action) {
            _ if battle.result.is_some() => false,
            (Some(sides), _) => battle.sides == *sides,
            (None, Action::NavalBattle { winners, losers }) => battle.pieces.iter().all(|side| {
                side.iter()
                    .any(|piece| winners.contains(&piece.nation) || losers.contains(&piece.nation))
            }),
            _ => false,
        };
        if matches!(event.action, Action::Volley { .. })
            && !all.iter().any(is_same)
            && let Some([one, other]) = sides
            && let (Ok(ours), Ok(theirs)) = (forces::side(before, one), forces::side(before, other))
        {
            all.push(SeaBattle {
                sides: [one.clone(), other.clone()],
                place: None,
                rounds: Vec::new(),
                left: [&ours, &theirs].map(|side| remnant(&turn.closing, side)),
                result: None,
                pieces: [ours, theirs],
            });
        }
        let Some(battle) = all.iter_mut().rfind(|battle| is_same(battle)) else {
            return;
        };
        battle.place = event.battlefield().cloned().or(battle.place.take());
        match &event.action {
            Action::Volley { .. } => {
                let mut tolls = Tolls::default();
                tolls.add(before, &event.effects(None));
                battle.rounds.push(Fired { step, tolls });
            }
            Action::NavalBattle { winners, .. } => {
                battle.result = Some(format!("{} won", listed(winners)))
            }
            Action::News { .. } => battle.result = Some("Nobody won".to_owned()),
            _ => {}
        }
    });
    all
}

impl SeaBattle {
    /// Whether these are its sides, however they are typed.
    fn has_sides(&self, game: &Game, typed: &[String; 2]) -> bool {
        let names =
            |side: Vec<Piece>| BTreeSet::from_iter(side.into_iter().map(|piece| piece.name));
        let left = self
            .pieces
            .each_ref()
            .map(|side| names(standing(game, side)));
        // A fleet that is all sunk can no longer be looked up, so its nation stands for it.
        let fits = |typed: &String, at: usize| match (
            forces::side(game, typed),
            left.get(at),
            self.pieces.get(at),
        ) {
            (Ok(side), Some(left), _) => names(side) == *left,
            (_, _, Some(pieces)) => typed.split('+').all(|part| {
                let nation =
                    play::side::<Colony>(game, part.split(':').next().unwrap_or_default().trim());
                nation.is_ok_and(|nation| {
                    let mut own = pieces.iter().filter(|piece| piece.nation == nation);
                    own.any(|piece| {
                        self.sides.contains(typed) || Piece::find(game, &piece.name).is_none()
                    })
                })
            }),
            _ => false,
        };
        let [one, other] = typed;
        self.sides == *typed || fits(one, 0) && fits(other, 1) || fits(one, 1) && fits(other, 0)
    }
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

/// Fights until the rounds are done or one side is gone. Who has won is the moderator's to say.
/// Gives the file too, if it changes.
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
    let turn = Chronicle::of(post, Some(game.turn()))?;
    let is_this =
        |battle: &SeaBattle| battle.result.is_none() && battle.has_sides(&game, request.sides);
    let open = sea_battles(&turn).into_iter().rfind(is_this);
    let named = request
        .place
        .map(str::trim)
        .filter(|place| !place.is_empty());
    let billing = Billing {
        sides: open
            .as_ref()
            .map_or(request.sides, |open| &open.sides)
            .clone(),
        place: open
            .as_ref()
            .and_then(|open| open.place.clone())
            .or(named.map(Name::from)),
    };
    let note = Some(billing.to_string());
    let has_begun = open.is_some();
    let plan = Plan::read(request, &game, open)?;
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
        let count = post.case.steps.len() + rounds.len();
        let outcome = super::enter(&mut game, &mut document, count, &volley, note.clone())?;
        tolls.add(&before, &Vec::from_iter(outcome.effects()));
        rounds.push(Round {
            step: count + 1,
            tolls,
            ruling,
            turns_on,
        });
        refused = plan.objection(&game);
    }
    let mut ended = Vec::new();
    if let Some(won) = request.won {
        if !has_begun && rounds.is_empty() {
            return Err(
                Problem::new("no battle between these sides is waiting for its result")
                    .help("one that was fought by hand is entered with `do FILE naval-battle`")
                    .into(),
            );
        }
        for action in plan.ending(&game, won)? {
            let count = post.case.steps.len() + rounds.len() + ended.len();
            ended.push(Colony::rule(&game, game.readings(), &action, None).ruling());
            super::enter(&mut game, &mut document, count, &action, note.clone())?;
        }
        refused = None;
    }
    let next = plan
        .pairs(&game)
        .into_iter()
        .filter(|_| refused.is_none() && ended.is_empty());
    let next = next.map(|(by, at)| [by, at]).collect();
    let document = (!rounds.is_empty() || !ended.is_empty()).then_some(document);
    let fought = Fought {
        targets: request.targets,
        rounds,
        next,
        ended,
        refused,
        sides: plan.sides.each_ref().map(|side| remnant(&game, side)),
    };
    Ok((fought, document))
}

impl Plan {
    fn read(
        request: &Challenge<'_>,
        game: &Game,
        open: Option<SeaBattle>,
    ) -> Result<Self, Problem> {
        let [one, other] = request.sides;
        let sides = match open {
            Some(open) => open.pieces,
            None => [forces::side(game, one)?, forces::side(game, other)?],
        };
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

    /// The result, and the defence of each fort that still stands on a side that has not lost.
    fn ending(&self, game: &Game, won: &str) -> Result<Vec<Action>, Problem> {
        let [one, other] = &self.sides;
        let (result, held) = if won.eq_ignore_ascii_case("nobody") {
            let [ours, theirs] = [one, other].map(|side| listed(nations(side)));
            let text = format!("Nobody won the battle at sea of {ours} against {theirs}");
            (Action::News { text }, vec![(one, other), (other, one)])
        } else {
            let winner = play::side::<Colony>(game, won)?;
            let (ours, theirs) = [(one, other), (other, one)]
                .into_iter()
                .find(|(side, _)| nations(side).contains(&winner))
                .ok_or_else(|| Problem::new(format!("{winner} is not in this battle")))?;
            (
                Action::NavalBattle {
                    winners: nations(ours),
                    losers: nations(theirs),
                },
                vec![(ours, theirs)],
            )
        };
        let forts = held.into_iter().flat_map(|(ours, theirs)| {
            let forts = ours.iter().filter(|piece| game.fort(&piece.name).is_some());
            forts.map(|fort| Action::DefendFort {
                fort: fort.name.clone(),
                by: theirs.first().map(|piece| piece.nation),
            })
        });
        Ok([result].into_iter().chain(forts).collect())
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
