//! Colony Quest, as `referee` runs it.

use colony_rules::{
    Action, Awaited, Basis, Duty, Game, Holdings, LandUnit, Money, Name, Nation, Outcome,
    PieceKind, Position, Readings, Subject, Territory, View, charts,
};

use super::GameId;
use super::bind::bind;
use crate::games::rules::{Choice, Judgement, Ruled, Setup};
use crate::games::ruleset::{Candidates, Ruleset};
use crate::games::view::{Cell, Table};
use crate::input::{Problem, limits};

bind! {
    /// Colony Quest.
    Colony, colony_rules, |side: &Nation| *side
}

impl Ruleset for Colony {
    type View = View;

    const ID: GameId = GameId::Colony;
    const NAME: &'static str = "Colony Quest";
    const SHEET: &'static str = "the Colony Quest charts (GRIDCO, 2002)";
    const STARTER: &'static str = r#"
# Whatever is left out comes from the opening charts. They print no calendar, chips or treasuries,
# so check those below. Nor do they print spaces: a ruling says that it takes a nation to hold none
# until you give its `spaces`, which are any that its territories do not list.
[position]
turn = 1
year = 1880
nations.britain = { chips = 0, treasury = 0 }
nations.france = { chips = 0, treasury = 0 }
nations.germany = { chips = 0, treasury = 0 }
nations.spain = { chips = 0, treasury = 0 }
nations.italy = { chips = 0, treasury = 0 }
nations.portugal = { chips = 0, treasury = 0 }
"#;
    const EXEMPT: &'static [(&'static str, &'static str)] = &[];

    fn sides(_: &Game) -> Vec<Nation> {
        Nation::ALL.to_vec()
    }

    fn turn(game: &Game) -> u32 {
        game.turn()
    }

    fn moment(game: &Game) -> String {
        let year = game.year().map(|year| format!(", the year {year}"));
        let over = if game.is_over() {
            ": the game is over"
        } else {
            ""
        };
        format!("Turn {}{}{over}", game.turn(), year.unwrap_or_default())
    }

    fn has_ended(game: &Game, readings: Readings) -> bool {
        game.is_over_under(readings)
    }

    fn may_order(game: &Game, side: &Nation, action: &Action) -> bool {
        game.may_order(*side, action)
    }

    fn is_own(game: &Game, side: &Nation, action: &Action) -> bool {
        game.actor(action).is_for(*side)
    }

    fn remedies(game: &Game, player: Option<&Nation>, action: &Action) -> Vec<(String, Action)> {
        worded(match player {
            Some(player) => game.remedies_for(*player, action),
            None => game.remedies(action),
        })
    }

    fn rule_for(game: &Game, side: &Nation, action: &Action, only: Option<&str>) -> Ruled<Self> {
        ruled(game.rule_for(*side, action), only)
    }

    fn apply_for(game: &mut Game, side: &Nation, action: &Action) -> Judgement<Self> {
        game.apply_for(*side, action)
    }

    fn setup_for(game: &Game, side: &Nation) -> Option<Setup<Self>> {
        let colony_rules::Setup {
            readings,
            given,
            position,
        } = game.setup_for(*side);
        Some(Setup {
            readings,
            given,
            position,
        })
    }

    fn sees_awaited(side: &Nation, awaited: &Awaited) -> bool {
        awaited.is_known_to(*side)
    }

    fn referees_candidates(
        game: &Game,
        side: &Nation,
        subject: Option<&Subject>,
    ) -> Result<Candidates<Self>, Problem> {
        let shots = Vec::from_iter(game.shots(*side).take(limits::LISTED));
        if shots.len() == limits::LISTED {
            return Err(Problem::new(format!(
                "steps are not listed: the shots of {side} reach the limit of {}",
                limits::LISTED
            )));
        }
        let shots = shots
            .into_iter()
            .map(|shot| (choice(shot.choice), shot.ruling));
        let names = |choice: &Choice<Action>, subject| {
            choice
                .clone()
                .into_actions()
                .iter()
                .take(1)
                .any(|shot| shot.subjects().contains(subject))
        };
        Ok(shots
            .filter(|(shot, _)| subject.is_none_or(|subject| names(shot, subject)))
            .collect())
    }

    fn sees_order(side: &Nation, action: &Action) -> bool {
        action.is_known_to(*side)
    }

    fn sees_refusal(side: &Nation, action: &Action) -> bool {
        action.is_refusal_known_to(*side)
    }

    fn sees_basis(side: &Nation, basis: &Basis, _: bool) -> bool {
        basis.is_known_to(*side)
    }

    fn outcome_for(side: &Nation, action: &Action, outcome: &Outcome) -> Outcome {
        outcome.known_to(*side, action)
    }

    fn view(game: &Game, side: &Nation) -> View {
        game.view(*side)
    }

    /// Each nation names its own fleets, so an order about them means none of another's.
    fn names(game: &Game, action: Option<&Action>) -> Vec<String> {
        let position = game.position();
        let ships = || position.ships.iter().flatten();
        let (owners, fleets_only): (Vec<_>, _) = match action {
            Some(
                Action::JoinFleet { nation, .. }
                | Action::LeaveFleet { nation, .. }
                | Action::MoveFleet { nation, .. },
            ) => (vec![*nation], true),
            Some(Action::Adjust { set: Some(set), .. }) => {
                let owners = set
                    .ships
                    .iter()
                    .filter_map(|(name, ship)| ship.nation.or(game.owner(PieceKind::Ship, name)));
                (owners.collect(), false)
            }
            Some(_) => (Vec::new(), false),
            None => (Nation::ALL.to_vec(), false),
        };
        let own = || ships().filter(|(_, ship)| owners.contains(&ship.nation));
        let mut names: Vec<_> = own()
            .flat_map(|(name, ship)| ship.fleet.iter().chain([name]))
            .collect();
        if !fleets_only {
            let orders = position
                .nations
                .values()
                .flat_map(|holdings| holdings.pending.iter().flatten());
            names.extend(orders.filter_map(|order| order.name.as_ref()));
            names.extend(ships().map(|(name, _)| name).chain(position.forts.keys()));
            names.extend(position.ports.keys().chain(position.territories.keys()));
        }
        names.into_iter().map(ToString::to_string).collect()
    }

    fn finds_every_name(action: &Action) -> bool {
        !matches!(
            action,
            Action::Build { name: Some(_), .. }
                | Action::JoinFleet { .. }
                | Action::CaptureTerritory { .. }
                | Action::BattleFor(_)
                | Action::Surrender { .. }
                | Action::Adjust { .. }
        )
    }

    fn charts() -> Vec<Table> {
        super::colony_charts::all()
    }

    fn name_pieces(game: &Game, action: Action) -> Result<Action, String> {
        game.name_pieces(&action).map_err(|fault| fault.to_string())
    }

    /// Takes off the mark by which the position tells two nations' pieces of one name apart, since
    /// it would tell that the other piece exists.
    fn for_player(text: &str) -> String {
        if !text.contains(" (") {
            return text.to_owned();
        }
        let unmark = |text: String, nation: &Nation| text.replace(&format!(" ({nation})"), "");
        Nation::ALL.iter().fold(text.to_owned(), unmark)
    }

    fn takes() -> std::collections::BTreeMap<String, &'static str> {
        use colony_rules::charts::{Demand, demand};
        let row = |&term: &colony_rules::Term| {
            let field = match demand(term, colony_rules::SurrenderKind::Conditional) {
                Demand::Cede { .. } => "territories",
                Demand::HandOver { .. } | Demand::Scuttle { .. } => "ships",
                Demand::Disband { .. } => "units",
                Demand::Pay { .. } | Demand::Forgo { .. } => return None,
            };
            Some((crate::case::play::side_word(&term), field))
        };
        colony_rules::Term::ALL.iter().filter_map(row).collect()
    }

    fn die(verb: &str, field: &str) -> Option<u32> {
        match (verb, field) {
            ("intercept", "roll") => Some(100),
            ("fire" | "volley", "roll" | "solid-roll") => Some(10),
            _ => None,
        }
    }

    fn tables(game: &Game, viewer: Option<&Nation>) -> Vec<Table> {
        let sheet = Sheet {
            game,
            position: game.position(),
            viewer: viewer.copied(),
        };
        let mut tables = vec![
            sheet.standings(),
            sheet.treasuries(),
            sheet.relations(),
            sheet.gp(),
            sheet.armies(),
            sheet.fleets(),
            sheet.damaged_ships(),
            sheet.forts(),
            sheet.ports(),
            sheet.territories(),
        ];
        let cells = tables
            .iter_mut()
            .flat_map(|table| &mut table.rows)
            .flatten();
        for cell in cells.filter(|_| viewer.is_some()) {
            cell.text = Self::for_player(&cell.text);
        }
        tables
    }

    fn duties_for(game: &Game, viewer: Option<&Nation>) -> Vec<Duty> {
        let duties = game.duties().into_iter();
        let known = duties.filter(|duty| viewer.is_none_or(|&viewer| duty.is_known_to(viewer)));
        known.collect()
    }
}

/// The position as one viewer may see it. Another nation's forces would give away its builds.
struct Sheet<'a> {
    game: &'a Game,
    position: Position,
    viewer: Option<Nation>,
}

impl Sheet<'_> {
    fn shows(&self, nation: Nation) -> bool {
        self.viewer.is_none_or(|viewer| viewer == nation)
    }

    fn holdings(&self) -> impl Iterator<Item = (Nation, &Holdings)> {
        let all = self
            .position
            .nations
            .iter()
            .map(|(&nation, holdings)| (nation, holdings));
        all.filter(|&(nation, _)| self.shows(nation))
    }

    fn ships(&self) -> impl Iterator<Item = (&Name, &colony_rules::Ship)> {
        self.position
            .ships
            .iter()
            .flatten()
            .filter(|(_, ship)| self.shows(ship.nation))
    }

    fn standings(&self) -> Table {
        let row = |&nation: &Nation| {
            let standing = self.game.standing(nation);
            [
                Cell::text(nation),
                Cell::figure(standing.victory_level),
                Cell::figure(standing.ending_level),
                Cell::figure(charts::nation(nation).points),
                Cell::figure(standing.points),
                Cell::figure(standing.schedule()),
                Cell::figure(self.game.chips(nation)),
                Cell::maybe(standing.is_victor().then_some("yes")),
            ]
        };
        let columns = [
            "Nation", "Victory", "Ending", "Start", "Current", "Schedule", "Chips", "Victor",
        ];
        Table::new("Victory chart", columns, Nation::ALL.iter().map(row))
    }

    fn treasuries(&self) -> Table {
        let row = |(nation, holdings): (Nation, &Holdings)| {
            [
                Cell::text(nation),
                pounds(self.game.treasury(nation)),
                pounds(holdings.income.unwrap_or_default()),
                Cell::figure(self.game.spaces(nation)),
                pounds(self.game.bonus(nation).funds),
                holdings.collected.map_or_else(|| Cell::text(""), pounds),
            ]
        };
        let columns = [
            "Nation",
            "Treasury",
            "Income",
            "Spaces",
            "Bonus",
            "Collected",
        ];
        Table::new("Treasuries, in pounds", columns, self.holdings().map(row))
    }

    fn relations(&self) -> Table {
        let wars = self.position.wars.iter().map(|pair| ("war", pair));
        let alliances = self
            .position
            .alliances
            .iter()
            .map(|pair| ("alliance", pair));
        let row = |(tie, [one, other]): (_, &[Nation; 2])| {
            [Cell::text(tie), Cell::text(one), Cell::text(other)]
        };
        Table::new(
            "Wars and alliances",
            ["Tie", "Between", "And"],
            wars.chain(alliances).map(row),
        )
    }

    fn gp(&self) -> Table {
        let rows = self.position.nations.iter().flat_map(|(holder, holdings)| {
            let held = holdings.gp.iter().filter(|(_, gp)| **gp > 0);
            held.map(move |(against, gp)| {
                [Cell::text(holder), Cell::text(against), Cell::figure(gp)]
            })
        });
        Table::new("GP", ["Held by", "Against", "GP"], rows)
    }

    fn armies(&self) -> Table {
        let row = |(nation, holdings): (Nation, &Holdings)| {
            let units = |unit| Cell::figure(self.game.land(nation, unit));
            [
                Cell::text(nation),
                units(LandUnit::Guard),
                units(LandUnit::Regular),
                units(LandUnit::Artillery),
                units(LandUnit::MountedInfantry),
                units(LandUnit::Colonial),
                Cell::figure(holdings.supply_points.unwrap_or_default()),
            ]
        };
        let columns = [
            "Nation",
            "Guard",
            "Regular",
            "Artillery",
            "Mounted",
            "Colonial",
            "Supply",
        ];
        Table::new("Armies", columns, self.holdings().map(row))
    }

    /// Ships in a fleet are counted. One in none is named, as its owner needs the name to place it.
    fn fleets(&self) -> Table {
        let mut groups = std::collections::BTreeMap::<_, u32>::new();
        for (name, ship) in self.ships() {
            let alone = ship.fleet.is_none().then_some(name);
            *groups
                .entry((ship.nation, alone, ship.fleet.as_ref(), ship.kind))
                .or_default() += 1;
        }
        let rows = groups
            .into_iter()
            .map(|((nation, alone, fleet, kind), count)| {
                [
                    Cell::text(nation),
                    Cell::maybe(fleet),
                    Cell::text(kind),
                    Cell::figure(count),
                    Cell::maybe(alone),
                ]
            });
        Table::new(
            "Navies",
            ["Nation", "Fleet", "Type", "Ships", "In no fleet"],
            rows,
        )
    }

    fn damaged_ships(&self) -> Table {
        let rows = self
            .ships()
            .filter(|(_, ship)| ship.damage > 0)
            .map(|(name, ship)| {
                let ch = charts::ship(ship.kind).ch;
                [
                    Cell::text(name),
                    Cell::text(ship.nation),
                    Cell::figure(ch - ship.damage),
                    Cell::figure(ch),
                    self.crippled(name),
                ]
            });
        Table::new(
            "Damaged ships",
            ["Ship", "Nation", "CH left", "Of", "Crippled"],
            rows,
        )
    }

    fn forts(&self) -> Table {
        let forts = self
            .position
            .forts
            .iter()
            .filter(|(_, fort)| self.shows(fort.nation));
        let rows = forts.map(|(name, fort)| {
            let ch = fort.full_ch();
            [
                Cell::text(name),
                Cell::text(fort.nation),
                Cell::text(fort.kind),
                Cell::figure(ch - fort.damage),
                Cell::figure(ch),
                self.crippled(name),
            ]
        });
        Table::new(
            "Forts",
            ["Fort", "Nation", "Type", "CH left", "Of", "Crippled"],
            rows,
        )
    }

    fn ports(&self) -> Table {
        let ports = self
            .position
            .ports
            .iter()
            .filter(|(_, port)| self.shows(port.nation));
        let rows = ports.map(|(name, port)| {
            [
                Cell::text(name),
                Cell::text(port.nation),
                Cell::figure(port.damage),
            ]
        });
        Table::new("Ports", ["Port", "Nation", "CH lost"], rows)
    }

    /// A game whose territories have no figures is spared their columns.
    fn territories(&self) -> Table {
        let all = self.position.territories.iter();
        let known = all.filter(|(_, land)| land.nation.is_none_or(|nation| self.shows(nation)));
        let answer = |is: Option<bool>| Cell::maybe(is.map(|is| if is { "yes" } else { "no" }));
        let row = |(name, land): (&Name, &Territory)| {
            [
                Cell::text(name),
                Cell::maybe(land.nation),
                Cell::maybe(land.colony.then_some("yes")),
                land.spaces.map_or_else(|| Cell::text(""), Cell::figure),
                land.points.map_or_else(|| Cell::text(""), Cell::figure),
                answer(land.civilized),
                answer(land.eligible),
                Cell::maybe(land.claimed_by),
            ]
        };
        let is_bare = |(_, land): (_, &Territory)| {
            let facts = (land.civilized, land.eligible, land.claimed_by);
            (land.spaces, land.points, facts) == (None, None, (None, None, None))
        };
        if known.clone().all(is_bare) {
            let rows = known
                .map(row)
                .map(|[name, nation, colony, ..]| [name, nation, colony]);
            return Table::new("Territories", ["Territory", "Nation", "Colony"], rows);
        }
        let columns = [
            "Territory",
            "Nation",
            "Colony",
            "Spaces",
            "Points",
            "Civilized",
            "Eligible",
            "Claimed by",
        ];
        Table::new("Territories", columns, known.map(row))
    }

    fn crippled(&self, piece: &Name) -> Cell {
        Cell::maybe(self.game.is_crippled(piece).then_some("yes"))
    }
}

fn pounds(money: Money) -> Cell {
    Cell::figure(money.to_string().replace('£', ""))
}
