//! Colony Quest's charts as tables, read from the constants that its rules use.

use colony_rules::charts::{self, ChipRow, Demand, Modifier, Ratings};
use colony_rules::{Era, Item, LandUnit, Mode, Nation, Sea, ShipType, SurrenderKind, Term};

use super::view::{Cell, Table};
use crate::text::{capital, counted};

const DASH: &str = "—";
const NOT_APPLICABLE: &str = "N/A";
const ARMY: [LandUnit; 5] = [
    LandUnit::Guard,
    LandUnit::Regular,
    LandUnit::Artillery,
    LandUnit::MountedInfantry,
    LandUnit::Colonial,
];
const SURRENDERS: [SurrenderKind; 2] = [SurrenderKind::Conditional, SurrenderKind::Unconditional];

pub(super) fn all() -> Vec<Table> {
    vec![
        chips(),
        expenses(),
        peace(),
        navy(),
        interception(),
        quality(),
        modifiers(),
        bonus(),
        victory(),
        opening(),
    ]
}

fn name(word: impl ToString) -> Cell {
    Cell::text(capital(&word.to_string().replace('-', " ")))
}

fn figure_or(figure: Option<impl std::fmt::Display>, blank: &str) -> Cell {
    figure.map_or_else(|| Cell::text(blank), Cell::figure)
}

/// A row's name: the end of its clause's id, `chips/declare-war`, wherever that reads as English.
fn row_name(row: ChipRow) -> Cell {
    Cell::text(match row {
        ChipRow::BreakAllianceRefusedAid => "Break alliance after aid is refused",
        ChipRow::SurrenderConditional => "Surrender conditionally",
        ChipRow::AcceptConditional => "Accept a conditional surrender",
        ChipRow::SurrenderUnconditional => "Surrender unconditionally",
        ChipRow::AcceptUnconditional => "Accept an unconditional surrender",
        ChipRow::DefendAgainstNonBelligerent => "Defend against a non-belligerent",
        ChipRow::HostAllyAttack => "Host an ally's attack",
        _ => return name(row.clause().id().rsplit('/').next().unwrap_or_default()),
    })
}

fn chips() -> Table {
    let row = |row: &ChipRow| {
        [
            row_name(*row),
            figure_or(row.chips(), DASH),
            figure_or(row.gp(), DASH),
        ]
    };
    Table::new(
        "Chips",
        ["Deed", "Chips", "GP"],
        ChipRow::ALL.iter().map(row),
    )
}

fn expenses() -> Table {
    let row = |item: &Item| {
        let expense = charts::expense(*item);
        [
            name(item),
            Cell::figure(expense.cost),
            figure_or(expense.cap, ""),
        ]
    };
    let columns = ["Item", "Cost", "Most at once"];
    Table::new("Expenses", columns, Item::ALL.iter().map(row))
}

fn demand(demand: Demand) -> String {
    let ships = |count: u32, class: &str| counted(count as usize, &format!("{class} ship"));
    let turns = |turns: u32| counted(turns as usize, "turn");
    match demand {
        Demand::Cede { territories: 1 } => "Cede 1 territory".to_owned(),
        Demand::Cede { territories } => format!("Cede up to {territories} territories"),
        Demand::Pay { percent, turns: n } => format!("Pay {percent}% of income for {}", turns(n)),
        Demand::HandOver {
            capital: 0,
            support,
        } => format!("Hand over {}", ships(support, "support")),
        Demand::HandOver { capital, support } => format!(
            "Hand over {} or {}",
            ships(capital, "capital"),
            ships(support, "support")
        ),
        Demand::Scuttle { capital } => format!("Scuttle {}", ships(capital, "capital")),
        Demand::Disband { units } => format!("Disband {}", counted(units as usize, "land unit")),
        Demand::Forgo { ban, turns: n } => format!("May not {ban} for {}", turns(n)),
    }
}

fn peace() -> Table {
    let term = |term: &Term| {
        let [conditional, unconditional] =
            SURRENDERS.map(|kind| Cell::text(demand(charts::demand(*term, kind))));
        [name(term), conditional, unconditional]
    };
    let [conditional, unconditional] =
        SURRENDERS.map(|kind| Cell::text(counted(charts::enforced_peace(kind) as usize, "turn")));
    let enforced = [Cell::text("Enforced peace"), conditional, unconditional];
    Table::new(
        "Peace terms",
        ["Term", "Conditional surrender", "Unconditional surrender"],
        Term::ALL.iter().map(term).chain([enforced]),
    )
}

fn navy() -> Table {
    let row = |(kind, ratings): (String, Ratings)| {
        let guns = ratings.guns;
        [
            name(kind),
            figure_or(guns.map(|guns| guns.ng), NOT_APPLICABLE),
            figure_or(guns.map(|guns| guns.sh_old), NOT_APPLICABLE),
            figure_or(guns.map(|guns| guns.sh_modern), NOT_APPLICABLE),
            Cell::figure(ratings.ch),
            figure_or(ratings.transport, NOT_APPLICABLE),
            name(ratings.class),
            Cell::figure(ratings.first_year),
        ]
    };
    let ships = (ShipType::ALL.iter()).map(|kind| (kind.to_string(), charts::ship(*kind)));
    let forts = (Era::ALL.iter()).map(|era| (format!("{era} fort"), charts::fort(*era)));
    let columns = [
        "Type",
        "NG",
        "SH, old",
        "SH, modern",
        "CH",
        "Transport",
        "Class",
        "First year",
    ];
    Table::new("Naval forces", columns, ships.chain(forts).map(row))
}

fn interception() -> Table {
    let pairs = (0..).zip(Mode::ALL).flat_map(|(at, first)| {
        let others = Mode::ALL.iter().skip(at);
        others.map(move |second| [*first, *second])
    });
    let row = |modes @ [first, second]: [Mode; 2]| {
        let cell = |sea| match charts::interception(sea, modes) {
            charts::Cell::Percent(percent) => Cell::figure(format!("{percent}%")),
            charts::Cell::Dash => Cell::text(DASH),
            charts::Cell::NotPrinted => Cell::text("not printed"),
        };
        let [open, coastal, port] = [Sea::Open, Sea::Coastal, Sea::Port].map(cell);
        [name(format!("{first} and {second}")), open, coastal, port]
    };
    let columns = ["Modes", "Open sea", "Coastal", "Port"];
    Table::new("Interception", columns, pairs.map(row))
}

fn by_nation<const N: usize>(
    title: &'static str,
    columns: [&'static str; N],
    cells: impl Fn(Nation) -> [Cell; N],
) -> Table {
    let row = |nation: &Nation| [name(nation)].into_iter().chain(cells(*nation)).collect();
    Table {
        title,
        columns: ["Nation"].into_iter().chain(columns).collect(),
        rows: Nation::ALL.iter().map(row).collect(),
    }
}

fn quality() -> Table {
    let columns = ["Guard", "Regular", "Artillery", "Mounted", "Colonial"];
    by_nation("Quality dice", columns, |nation| {
        ARMY.map(|unit| Cell::text(charts::quality(nation, unit)))
    })
}

fn modifiers() -> Table {
    let row = |modifier: &Modifier| [name(modifier), Cell::text(modifier.clause().summary())];
    let rows = Modifier::ALL.iter().map(row);
    Table::new("Combat modifiers", ["For", "What it adds"], rows)
}

fn bonus() -> Table {
    by_nation("Bonus", ["Lower bonus", "Higher bonus"], |nation| {
        let cell = |(spaces, bonus): (u32, charts::Bonus)| {
            let builds = counted(bonus.builds as usize, "troop build");
            Cell::text(format!("{spaces} spaces: {} and {builds}", bonus.funds))
        };
        let ([few, many], [lower, higher]) =
            (charts::nation(nation).bonus_spaces, charts::BONUS_TIERS);
        [(few, lower), (many, higher)].map(cell)
    })
}

fn victory() -> Table {
    by_nation("Victory", ["Victory level", "Ends the game"], |nation| {
        let row = charts::nation(nation);
        [row.victory_level, row.ending_level].map(Cell::figure)
    })
}

fn opening() -> Table {
    let columns = [
        "Income",
        "Points",
        "Guard",
        "Regular",
        "Artillery",
        "Mounted",
        "Colonial",
        "Battleships",
        "Merchants",
    ];
    by_nation("Opening forces", columns, |nation| {
        let row = charts::nation(nation);
        let [guard, regular, artillery, mounted, colonial] =
            ARMY.map(|unit| Cell::figure(row.land(unit)));
        [
            Cell::figure(row.income),
            Cell::figure(row.points),
            guard,
            regular,
            artillery,
            mounted,
            colonial,
            Cell::figure(row.battleships),
            Cell::figure(row.merchants),
        ]
    })
}
