//! The victory chart, and that play goes on until the game ends.

use colony_rules::{Action, ChipsAndPoints, Effect, Game, Nation, Points, Setup};

use super::table::nations;
use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::{granted, holds};

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "victory/game-end nothing is played after the end",
        5,
        plays_on,
    ),
    Monitor::new(
        "victory/game-end the game ends at a nation's higher level",
        5,
        ends,
    ),
    Monitor::new(
        "victory/level a nation is told when it becomes a victor",
        20,
        crowns,
    ),
    Monitor::new("every turn can be brought to an end", 2000, turn_can_end),
];

impl Moment {
    fn score(&self, nation: Nation) -> Points {
        let has = self.of(nation);
        let counted = self.game.readings().chips_and_points == ChipsAndPoints::ChipsCount;
        let listed = self.lands(nation).filter_map(|land| land.points);
        listed.fold(has.points.unwrap(), |sum, points| sum + points)
            + Points::whole(has.chips.filter(|_| counted).unwrap_or(0))
    }

    pub(super) fn is_over(&self) -> bool {
        nations().any(|nation| self.score(nation) >= self.of(nation).ending_level.unwrap())
    }

    fn is_victor(&self, nation: Nation) -> bool {
        self.score(nation) >= self.of(nation).victory_level.unwrap()
    }
}

fn plays_on(now: &Moment, step: &Action) -> bool {
    now.is_over() && !matches!(step, Action::Adjust { .. } | Action::News { .. })
}

fn ends(history: &History) -> Seen {
    let now = history.now();
    let (due, said) = (now.is_over(), now.game.is_over());
    (due || said).then(|| holds(due == said, "it ends at the wrong time"))?
}

fn crowns(history: &History) -> Seen {
    let step = history.last()?;
    let new =
        nations().filter(|&nation| step.after.is_victor(nation) && !step.before.is_victor(nation));
    let told = step.effects.iter().filter_map(|effect| match effect {
        Effect::Victor { nation, .. } => Some(*nation),
        _ => None,
    });
    let (new, mut told): (Vec<_>, Vec<_>) = (new.collect(), told.collect());
    told.sort();
    (new.len() + told.len() > 0).then(|| holds(new == told, "the wrong nations are told"))?
}

fn turn_can_end(history: &History) -> Seen {
    history.now().is_far_from_limits().then_some(())?;
    granted(history, [Action::EndTurn { year: None }])
}

/// The monitors take these from the position, since the moderator may change them.
#[test]
fn the_opening_incomes_and_levels_are_as_printed() {
    let opening = Game::new(Setup::default()).unwrap().position();
    for (nation, income, victory, ending) in [
        (Nation::Britain, 275, 45, 60),
        (Nation::France, 240, 32, 47),
        (Nation::Germany, 175, 11, 27),
        (Nation::Portugal, 175, 11, 26),
        (Nation::Italy, 160, 8, 23),
        (Nation::Spain, 150, 7, 22),
    ] {
        let has = &opening.nations[&nation];
        assert_eq!(has.income, Some(colony_rules::Money::whole(income)));
        assert_eq!(has.victory_level, Some(Points::whole(victory)));
        assert_eq!(has.ending_level, Some(Points::whole(ending)));
    }
}
