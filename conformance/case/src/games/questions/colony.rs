//! The questions of Colony Quest.

use colony_rules::charts::{ChipRow, Engagement};
use colony_rules::questions::{self, Purchase};
use colony_rules::{
    BanKind, Item, LandUnit, Mode, Money, Nation, NavalUnit, Points, Sea, SurrenderKind, Turn, Year,
};

use super::table::questions;

questions! { crate::games::Colony, colony_rules, |readings|;
    /// How many chips or GP does an act earn or cost?
    "chips" ["chips/declare-war", "chips/form-alliance", "chips/capture-territory", "chips/win-land-battle", "chips/win-naval-battle", "chips/sink-capital-ship", "chips/destroy-fort", "chips/defend-fort", "chips/violate-claim", "chips/interned"]
    example "act=destroy-fort" {
        /// The act
        act: ChipRow,
    } => questions::chips_for(act);

    /// What does it cost to declare war on an ally or a pact partner?
    "war-cost" ["chips/declare-war", "chips/break-alliance", "chips/break-pact"]
    example "allied=false pact=true" {
        /// The two are allies
        allied: bool,
        /// The two have a pact
        pact: bool,
    } => questions::war_cost(allied, pact, readings.pact_breach);

    /// How many chips change hands in a surrender?
    "surrender-chips" ["chips/surrender-conditional", "chips/accept-conditional", "chips/surrender-unconditional", "chips/accept-unconditional"]
    example "kind=conditional victors=2" {
        /// Kind of surrender
        kind: SurrenderKind,
        /// Number of victors
        victors: u32,
    } => questions::surrender_chips(kind, victors, readings.several_victors);

    /// When may two nations ally again after aid was refused?
    "alliance-allowed" ["chips/break-alliance-refused-aid"]
    example "turn=5" {
        /// Turn of the break
        turn: Turn,
    } => questions::alliance_allowed(turn, readings.turn_count);

    /// When does a non-aggression pact end?
    "pact-ends" ["chips/sign-pact"]
    example "turn=2 turns=4" {
        /// Turn of the signing
        turn: Turn,
        /// Its length in turns
        turns: u32,
    } => questions::pact_ends(turn, turns, readings.turn_count);

    /// What peace terms may a victor pick?
    "terms" ["peace/one-term", "peace/a", "peace/c", "peace/d", "peace/e"]
    example "kind=unconditional" {
        /// Kind of surrender
        kind: SurrenderKind,
    } => questions::terms(kind);

    /// How much tribute does the loser pay, and in which turns?
    "tribute" ["peace/b"]
    example "kind=conditional turn=7 income=150 bonus=25" {
        /// Kind of surrender
        kind: SurrenderKind,
        /// Turn of the surrender
        turn: Turn,
        /// The loser's national income
        income: Money,
        /// Its territory bonus and other income
        bonus: Money,
    } => questions::tribute(
        kind, turn, income, bonus, readings.turn_count, readings.tribute_base, readings.tribute_rounding,
    );

    /// How long is a loser banned from building or sailing?
    "ban" ["peace/f", "peace/g", "peace/h"]
    example "on=ships kind=unconditional turn=7" {
        /// What is banned
        on: BanKind,
        /// Kind of surrender
        kind: SurrenderKind,
        /// Turn of the surrender
        turn: Turn,
    } => questions::ban(on, kind, turn, readings.turn_count);

    /// When is war allowed again after a surrender?
    "war-allowed" ["peace/enforced"]
    example "kind=conditional turn=6" {
        /// Kind of surrender
        kind: SurrenderKind,
        /// Turn of the surrender
        turn: Turn,
    } => questions::war_allowed(kind, turn, readings.turn_count);

    /// What does a list of builds cost?
    "cost" ["expense/delivery", "expense/guard", "expense/regular", "expense/artillery", "expense/mounted-infantry", "expense/colonial", "expense/supply-point", "expense/colony", "expense/dreadnaught", "expense/battlecruiser", "expense/battleship", "expense/cruiser", "expense/destroyer", "expense/merchant", "expense/fort", "expense/port"]
    example "builds.1.item=regular builds.1.count=3 builds.2.item=cruiser" {
        /// What is bought
        builds: Vec<Purchase>,
    } => questions::cost(&builds);

    /// Does a cap or the year forbid this build?
    "may-build" ["naval/first-year", "expense/guard", "expense/regular", "expense/artillery", "expense/mounted-infantry", "expense/colonial"]
    example "item=guard count=3 held=6" {
        /// What is bought
        item: Item,
        /// How many
        count: u32,
        /// For troops, how many the nation has, with any on order
        held: Option<u32>,
        /// For a ship or a fort, the year
        year: Option<Year>,
    } => questions::may_build(item, count, held, year);

    /// How strong is a new fort?
    "new-fort" ["expense/fort"]
    example "year=1895" {
        /// Year of the order
        year: Year,
    } => questions::new_fort(year, readings.year_1895);

    /// What bonus do a nation's spaces earn?
    "bonus" ["bonus/funds", "bonus/builds"]
    example "nation=spain spaces=8" {
        /// Nation
        nation: Nation,
        /// Spaces held
        spaces: u32,
    } => questions::bonus(nation, spaces, readings.bonus_tiers);

    /// How far is a nation from victory?
    "victory" ["victory/level", "victory/game-end", "victory/schedule"]
    example "nation=portugal points=10.5 chips=2" {
        /// Nation
        nation: Nation,
        /// Points that it earns in a turn
        points: Points,
        /// Its chips, if your group counts them
        chips: Option<i32>,
    } => questions::victory(nation, points, chips, readings.chips_and_points);

    /// What are the odds that a shot hits?
    "shot" ["naval/gunnery", "naval/solid-hit"]
    example "firer=cruiser crippled=false target=battleship year=1896" {
        /// What fires
        firer: NavalUnit,
        /// It is crippled
        crippled: bool,
        /// Its target
        target: NavalUnit,
        /// The year, if your group picks the SH column by it
        year: Option<Year>,
    } => questions::shot(
        firer,
        crippled && questions::crippled(firer, 0, readings.forts_cripple).value.crippled_at.is_some(),
        target, year, readings.solid_hit_column, readings.year_1895, readings.halved_gunnery,
    );

    /// When is a ship crippled or sunk?
    "crippled" ["naval/crippled", "naval/critical-hits"]
    example "unit=dreadnaught damage=6" {
        /// Ship or fort
        unit: NavalUnit,
        /// CH that it has lost
        damage: u32,
    } => questions::crippled(unit, damage, readings.forts_cripple);

    /// Do these ships fit in one fleet, and how many troops can they carry?
    "fleet" ["naval/fleet-limit", "naval/transport"]
    example "capital=12 destroyers=4 merchants=5" {
        /// Capital ships
        capital: u32,
        /// Destroyers
        destroyers: u32,
        /// Merchant ships
        merchants: u32,
    } => questions::fleet(capital, destroyers, merchants);

    /// What is the chance that one fleet intercepts another?
    "intercept" ["interception"]
    example "sea=coastal modes=patrol,evasive" {
        /// The water
        sea: Sea,
        /// The two fleets' modes
        modes: [Mode; 2],
        /// Your group's chance in 100 for two blockades at a port
        two_blockades: Option<u32>,
    } => questions::interception(sea, modes, two_blockades);

    /// What does a side add to its rolls in a land battle?
    "land-modifiers" ["modifiers/artillery-present", "modifiers/artillery-majority", "modifiers/mounted", "modifiers/casualties", "modifiers/natives"]
    example "artillery=1 enemy-artillery=0 mounted=1 casualties=3 natives-only=false" {
        /// Its artillery brigades
        artillery: u32,
        /// The enemy's artillery brigades
        enemy_artillery: u32,
        /// Its mounted infantry brigades
        mounted: u32,
        /// Casualties that it has inflicted
        casualties: u32,
        /// It faces natives alone
        natives_only: bool,
    } => questions::land_modifiers(Engagement { artillery, enemy_artillery, mounted, casualties, natives_only });

    /// Which die does a land unit roll?
    "quality" ["start/quality"]
    example "nation=germany unit=guard" {
        /// Nation
        nation: Nation,
        /// Kind of troops
        unit: LandUnit,
    } => questions::quality(nation, unit);

    /// What does a nation start the game with?
    "opening" ["start/forces", "start/income", "start/points"]
    example "nation=france" {
        /// Nation
        nation: Nation,
    } => questions::opening(nation);
}
