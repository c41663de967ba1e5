//! Every cell of the charts, against values typed from the sheet.

use colony_rules::charts::{self, Cell, ChipRow, Demand, Engagement, Modifier};
use colony_rules::{
    BanKind, Class, Era, Item, LandUnit, Mode, Money, Nation, Points, Sea, ShipType, Stage,
    SurrenderKind, Term,
};
use rstest::rstest;

#[rstest]
#[case(ChipRow::DeclareWar, Some(-5), None)]
#[case(ChipRow::FormAlliance, Some(2), None)]
#[case(ChipRow::BreakAlliance, Some(-3), None)]
#[case(ChipRow::BreakAllianceRefusedAid, Some(0), None)]
#[case(ChipRow::SignPact, Some(0), None)]
#[case(ChipRow::BreakPact, Some(-4), None)]
#[case(ChipRow::NegotiatedPeace, Some(0), None)]
#[case(ChipRow::SurrenderConditional, Some(-5), None)]
#[case(ChipRow::AcceptConditional, Some(7), None)]
#[case(ChipRow::SurrenderUnconditional, Some(-7), None)]
#[case(ChipRow::AcceptUnconditional, Some(10), None)]
#[case(ChipRow::CaptureTerritory, Some(1), None)]
#[case(ChipRow::WinLandBattle, Some(1), None)]
#[case(ChipRow::WinNavalBattle, Some(1), None)]
#[case(ChipRow::SinkCapitalShip, Some(1), None)]
#[case(ChipRow::LoseLandBattle, Some(-1), None)]
#[case(ChipRow::LoseNavalBattle, Some(-1), None)]
#[case(ChipRow::LoseCapitalShip, Some(-1), None)]
#[case(ChipRow::DestroyFort, Some(2), None)]
#[case(ChipRow::DefendFort, Some(1), None)]
#[case(ChipRow::ViolateClaim, None, Some(2))]
#[case(ChipRow::DefendAgainstNonBelligerent, None, Some(3))]
#[case(ChipRow::HostAllyAttack, None, Some(3))]
#[case(ChipRow::Interned, None, Some(1))]
fn chip_chart(#[case] row: ChipRow, #[case] chips: Option<i32>, #[case] gp: Option<u32>) {
    assert_eq!((row.chips(), row.gp()), (chips, gp));
}

#[rstest]
#[case(Term::A, Demand::Cede { territories: 1 }, Demand::Cede { territories: 3 })]
#[case(Term::B, Demand::Pay { percent: 25, turns: 2 }, Demand::Pay { percent: 50, turns: 3 })]
#[case(Term::C, Demand::HandOver { capital: 0, support: 1 }, Demand::HandOver { capital: 1, support: 2 })]
#[case(Term::D, Demand::Scuttle { capital: 1 }, Demand::Scuttle { capital: 2 })]
#[case(Term::E, Demand::Disband { units: 1 }, Demand::Disband { units: 3 })]
#[case(Term::F, forgo(BanKind::LandUnits, 1), forgo(BanKind::LandUnits, 3))]
#[case(Term::G, forgo(BanKind::Ships, 1), forgo(BanKind::Ships, 3))]
#[case(Term::H, forgo(BanKind::Sailing, 1), forgo(BanKind::Sailing, 3))]
fn peace_terms(#[case] term: Term, #[case] conditional: Demand, #[case] unconditional: Demand) {
    assert_eq!(
        charts::demand(term, SurrenderKind::Conditional),
        conditional
    );
    assert_eq!(
        charts::demand(term, SurrenderKind::Unconditional),
        unconditional
    );
}

fn forgo(ban: BanKind, turns: u32) -> Demand {
    Demand::Forgo { ban, turns }
}

#[test]
fn lone_figures() {
    assert_eq!(charts::enforced_peace(SurrenderKind::Conditional), 3);
    assert_eq!(charts::enforced_peace(SurrenderKind::Unconditional), 4);
    assert_eq!(
        (
            charts::ALLIANCE_BAR_TURNS,
            charts::BUILD_TURNS,
            charts::CRIPPLED_ZONES
        ),
        (3, 1, 1)
    );
    assert_eq!(
        (charts::FLEET_CAPITAL_SHIPS, charts::FLEET_SUPPORT_SHIPS),
        (10, 20)
    );
    let tiers = charts::BONUS_TIERS.map(|tier| (tier.funds, tier.builds));
    assert_eq!(tiers, [(Money::whole(25), 1), (Money::whole(50), 2)]);
    assert_eq!((ChipRow::ALL.len(), Item::ALL.len()), (24, 18));
}

#[rstest]
#[case(Item::Guard, 15, Some(8))]
#[case(Item::Regular, 10, Some(25))]
#[case(Item::Artillery, 20, Some(6))]
#[case(Item::MountedInfantry, 25, Some(4))]
#[case(Item::Colonial, 5, Some(30))]
#[case(Item::SupplyPoint, 15, None)]
#[case(Item::Colony, 400, None)]
#[case(Item::Dreadnaught, 330, None)]
#[case(Item::Battlecruiser, 270, None)]
#[case(Item::Battleship, 240, None)]
#[case(Item::Cruiser, 220, None)]
#[case(Item::Destroyer, 125, None)]
#[case(Item::Merchant, 100, None)]
#[case(Item::Fort, 175, None)]
#[case(Item::FortCh, 10, None)]
#[case(Item::FortModernize, 30, None)]
#[case(Item::Port, 65, None)]
#[case(Item::PortRepair, 5, None)]
fn expenses(#[case] item: Item, #[case] pounds: i32, #[case] cap: Option<u32>) {
    let row = charts::expense(item);
    assert_eq!((row.cost, row.cap), (Money::whole(pounds), cap));
    assert_eq!(row.clause.id(), format!("expense/{}", item.id()));
}

#[rstest]
#[case(Nation::Britain, [15, 20], [45, 60], "17", "-28")]
#[case(Nation::France, [12, 17], [32, 47], "14", "-18")]
#[case(Nation::Germany, [8, 13], [11, 27], "0", "-11")]
#[case(Nation::Portugal, [5, 8], [11, 26], "10.5", "-0.5")]
#[case(Nation::Italy, [4, 7], [8, 23], "0", "-8")]
#[case(Nation::Spain, [5, 8], [7, 22], "0", "-7")]
fn bonus_and_victory(
    #[case] nation: Nation,
    #[case] spaces: [u32; 2],
    #[case] levels: [i32; 2],
    #[case] start: &str,
    #[case] schedule: &str,
) {
    let row = charts::nation(nation);
    assert_eq!(row.bonus_spaces, spaces);
    assert_eq!(
        [row.victory_level, row.ending_level],
        levels.map(Points::whole)
    );
    assert_eq!(row.points.to_string(), start);
    assert_eq!((row.points - row.victory_level).to_string(), schedule);
}

/// In the sheet's columns: mounted, guard, artillery, regulars, colonials.
#[rstest]
#[case(Nation::Britain, 275, [0, 1, 2, 10, 5], "D10+1 D12+1 D10+1 D10+1 D6", 18, [26, 7, 33])]
#[case(Nation::France, 240, [0, 1, 1, 8, 2], "D10 D12 D10 D10 D6", 12, [10, 5, 15])]
#[case(Nation::Germany, 175, [0, 1, 1, 8, 0], "D10+1 D12+1 D10+1 D10+1 D6", 10, [7, 5, 12])]
#[case(Nation::Spain, 150, [0, 1, 0, 8, 0], "D8 D10 D8 D8 D6", 9, [6, 4, 10])]
#[case(Nation::Italy, 160, [0, 1, 0, 3, 0], "D8 D10 D8 D8 D6", 4, [7, 2, 9])]
#[case(Nation::Portugal, 175, [0, 1, 0, 3, 2], "D8 D10 D8 D8 D6", 6, [6, 4, 10])]
fn opening_forces(
    #[case] nation: Nation,
    #[case] income: i32,
    #[case] army: [u32; 5],
    #[case] dice: &str,
    #[case] total_units: u32,
    #[case] ships: [u32; 3],
) {
    use LandUnit::{Artillery, Colonial, Guard, MountedInfantry, Regular};
    let (row, columns) = (
        charts::nation(nation),
        [MountedInfantry, Guard, Artillery, Regular, Colonial],
    );
    let cells = columns.map(|unit| charts::quality(nation, unit).to_string());
    assert_eq!(row.income, Money::whole(income));
    assert_eq!(columns.map(|unit| row.land(unit)), army);
    assert_eq!(cells.join(" "), dice);
    assert_eq!(
        columns.map(|unit| row.land(unit)).iter().sum::<u32>(),
        total_units
    );
    assert_eq!(
        [
            row.battleships,
            row.merchants,
            row.battleships + row.merchants
        ],
        ships
    );
}

#[rstest]
#[case(
    charts::ship(ShipType::Merchant),
    None,
    1,
    Some(1),
    Class::Support,
    1880
)]
#[case(charts::ship(ShipType::Destroyer), Some([2, 2, 1]), 2, Some(0), Class::Support, 1890)]
#[case(charts::ship(ShipType::Cruiser), Some([5, 6, 3]), 4, Some(0), Class::Capital, 1895)]
#[case(charts::ship(ShipType::Battleship), Some([4, 5, 1]), 4, Some(0), Class::Capital, 1880)]
#[case(charts::ship(ShipType::Battlecruiser), Some([8, 8, 4]), 6, Some(0), Class::Capital, 1895)]
#[case(charts::ship(ShipType::Dreadnaught), Some([10, 9, 5]), 12, Some(0), Class::Capital, 1895)]
#[case(charts::fort(Era::Old), Some([5, 6, 4]), 4, None, Class::Fort, 1880)]
#[case(charts::fort(Era::Modern), Some([11, 9, 5]), 6, None, Class::Fort, 1895)]
fn naval_forces(
    #[case] row: charts::Ratings,
    #[case] ng_and_sh: Option<[u32; 3]>,
    #[case] ch: u32,
    #[case] transport: Option<u32>,
    #[case] class: Class,
    #[case] first_year: u16,
) {
    assert_eq!(
        row.guns
            .map(|guns| [guns.ng, guns.sh(Era::Old), guns.sh(Era::Modern)]),
        ng_and_sh
    );
    assert_eq!(
        (row.ch, row.transport, row.class, row.first_year),
        (ch, transport, class, first_year)
    );
}

#[rstest]
#[case(charts::ship(ShipType::Battleship), Era::Old, ["3/5", "1/5", "1/5"])]
#[case(charts::ship(ShipType::Destroyer), Era::Modern, ["4/5", "9/50", "1/50"])]
#[case(charts::fort(Era::Modern), Era::Old, ["0/1", "1/10", "9/10"])]
fn chances_of_a_shot(
    #[case] row: charts::Ratings,
    #[case] column: Era,
    #[case] expected: [&str; 3],
) {
    let shot = row.guns.unwrap().chances(column);
    assert_eq!(
        [shot.miss, shot.hit, shot.solid_hit].map(|chance| chance.to_string()),
        expected
    );
}

#[rstest]
#[case(Sea::Open, [Some(80), None, Some(10), None, Some(0)])]
#[case(Sea::Coastal, [Some(100), None, Some(25), None, Some(0)])]
#[case(Sea::Port, [Some(100), Some(100), Some(50), Some(80), Some(0)])]
fn interception(#[case] sea: Sea, #[case] printed: [Option<u32>; 5]) {
    use Mode::{Blockade, Evasive, Patrol};
    for ([one, other], cell) in [
        [Patrol, Patrol],
        [Patrol, Blockade],
        [Patrol, Evasive],
        [Evasive, Blockade],
        [Evasive, Evasive],
    ]
    .into_iter()
    .zip(printed)
    {
        let cell = cell.map_or(Cell::Dash, Cell::Percent);
        assert_eq!(charts::interception(sea, [one, other]), cell);
        assert_eq!(charts::interception(sea, [other, one]), cell);
    }
    assert_eq!(
        charts::interception(sea, [Blockade, Blockade]),
        Cell::NotPrinted
    );
}

#[test]
fn only_a_percentage_has_a_chance() {
    let chances = [
        Cell::Percent(25),
        Cell::Percent(0),
        Cell::Dash,
        Cell::NotPrinted,
    ]
    .map(|cell| cell.chance().map(|chance| chance.to_string()));
    assert_eq!(
        chances,
        [Some("1/4".into()), Some("0/1".into()), None, None]
    );
}

#[rstest]
#[case([0, 0, 0, 0], false, [0, 0, 0, 0, 0])]
#[case([1, 1, 1, 1], false, [1, 0, 1, 0, 0])]
#[case([2, 1, 0, 2], false, [2, 1, 0, 1, 0])]
#[case([3, 0, 2, 5], true, [2, 1, 1, 2, 2])]
#[case([3, 4, 2, 6], false, [2, 0, 1, 3, 0])]
fn combat_modifiers(
    #[case] counts: [u32; 4],
    #[case] natives_only: bool,
    #[case] values: [u32; 5],
) {
    let [artillery, enemy_artillery, mounted, casualties] = counts;
    let side = Engagement {
        artillery,
        enemy_artillery,
        mounted,
        casualties,
        natives_only,
    };
    let found: Vec<_> = Modifier::ALL.iter().map(|row| row.value(side)).collect();
    assert_eq!(found, values);
}

#[test]
fn artillery_alone_counts_in_the_combat_round() {
    let rows = Modifier::ALL
        .iter()
        .filter(|row| row.stage() == Stage::CombatRound);
    assert_eq!(rows.collect::<Vec<_>>(), [&Modifier::ArtilleryPresent]);
}
