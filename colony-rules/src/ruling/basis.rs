//! The readings and assumptions that a ruling can rest on.

use super::text::{Count, List, either, maybe};
use super::told::bases;
use crate::charts::{self, EARLIEST_YEAR};
use crate::{BanKind, Clause, Era, Fault, Item, Name, Nation, Pair, SurrenderKind, Term, Year};

bases! {
    /// A reading of ours, or an assumption, that decided a step. None of these is printed.
    pub enum Basis {
        /// A nation declares a second war in one turn.
        EachDeclarationPaid { by: Nation as Nation } [Clause::DeclareWar, Reading]
            => "we charge {by} for each nation that it declares on, not once for the turn";
        /// A nation declares on one that has declared on it in this turn.
        BothDeclarersPay { between: Pair as Nation } [Clause::DeclareWar, Reading]
            => "we take {} to have declared at the same moment, so each pays as if it were first", List(between);
        /// Two nations ally.
        BothAlliesEarn [Clause::FormAlliance, Reading]
            => "we give the chips to both allies, not to the proposer alone";
        /// An alliance or a declaration is entered a second time in its turn.
        EnteredAgain { clause: Clause } [*clause, Reading]
            => "we count this once in a turn, however often it is entered";
        /// A nation declares war on its ally.
        WarBreaksAlliance [Clause::BreakAlliance, Reading]
            => "we take a declaration of war on an ally to break the alliance, at that row's price";
        /// Two allies fight.
        AlliesMayFight { between: Pair as Nation } [Clause::BreakAlliance, Reading]
            => "we let {} fight with no declaration, and stay allies at no cost", List(between);
        /// Two enemies would ally, or sign a pact.
        PeaceComesFirst { clause: Clause } [*clause, Reading]
            => "we suppose that the rulebook has enemies make peace before any other treaty";
        /// A nation leaves an alliance that its ally has left in this turn.
        BothLeaversPay { by: Nation as Nation, with: Nation as Nation } [Clause::BreakAlliance, Reading]
            => "we take {by} to have left at the same moment as {with}, so it pays as if it were first";
        /// A nation that is barred from one alliance forms another.
        BarBindsPairAlone { nation: Nation as Nation } [Clause::BreakAllianceRefusedAid, Reading]
            => "we take the bar on {nation} to cover only the ally that it broke with";
        /// Two nations would ally again in the turn of their break.
        BarBindsAtOnce [Clause::BreakAllianceRefusedAid, Reading]
            => "we take the bar to bind from the break, before its turns are counted";
        /// A nation pleads refused aid after declaring war on that ally.
        AidPleadedLate { by: Nation as Nation } [Clause::BreakAllianceRefusedAid, Reading]
            => "we let {by} leave for nothing though its declaration was entered first";
        /// A pact is broken in the turn of its signing.
        PactBindsAtOnce [Clause::SignPact, Reading]
            => "we take a pact to bind from its signing, before its turns are counted";
        /// A pact is signed while another runs.
        PactReplaced [Clause::SignPact, Reading]
            => "we take a new pact to replace the running one, not to add to it";
        /// A pact is cancelled.
        PactCancelled [Clause::SignPact, Reading]
            => "we let both signers together end a pact for nothing, as the turn closes";
        /// Two pact partners fight.
        OnlyWarBreaksPact { between: Pair as Nation } [Clause::BreakPact, Reading]
            => "we take only a declaration to break a pact, so {} keep theirs", List(between);
        /// A surrender adds to one of the same turn.
        OneSurrender { by: Nation as Nation, kind: SurrenderKind } [kind.rows().0.clause(), Reading]
            => "we count {by}'s {kind} surrenders of one turn as one";
        /// A surrender has several victors.
        EachVictorEarns { kind: SurrenderKind } [kind.rows().1.clause(), Reading]
            => "we give each victor all the chips, not a share of them";

        /// A capture earns its chip.
        Uncivilized { territory: Option<Name> as Territory } [Clause::CaptureTerritory, Assumption]
            key("step.civilized") example("false")
            => "the territory{} is taken to be uncivilized, as nothing says whether it is",
            maybe(" ", territory, "");
        /// A nation under an enforced peace fights, and the step does not tell with whom.
        EnemyUnknown { nation: Nation as Nation } [Clause::EnforcedPeace, Assumption]
            key("step.by") example(another(*nation))
            => "the other side is taken to be no nation that {nation} must keep the peace with, as none is given";
        /// A nation under an enforced peace captures a territory that is not listed.
        HolderUnknown { nation: Nation as Nation, territory: Name as Territory } [Clause::EnforcedPeace, Assumption]
            key("position.territories.{}.nation", territory.as_key()) example(another(*nation))
            => "{territory} is taken to belong to no nation that {nation} must keep the peace with, as the position does not list it";
        /// A capture names no territory, though its holder, claim or figures could change the ruling.
        TerritoryUnknown { clause: Clause, sample: Name } [*clause, Assumption]
            key("step.territory") example(sample.as_str())
            => "the territory is taken to have no holder, claim or figures that bear on this, as the step does not name it";
        /// A territory that another nation claims is captured.
        CaptureViolatesClaim { territory: Name as Territory } [Clause::ViolateClaim, Reading]
            => "we take the capture of {territory} to violate the claim on it";
        /// The floor or the victory chart goes by chips whose opening balance is not given.
        NoOpeningChips { nation: Nation as Nation, clause: Clause } [*clause, Assumption]
            key("position.nations.{}.chips", nation.id()) example("10")
            => "{nation} is taken to have started with no chips, as its balance is not given";
        /// An unlisted territory is ceded or upgraded.
        Held { territory: Name as Territory, nation: Nation as Nation, clause: Clause } [*clause, Assumption]
            key("position.territories.{}.nation", territory.as_key()) example(nation.id())
            => "{territory} is taken to be {nation}'s, as the position does not list it";
        /// A side of a battle has several nations.
        WholeSide { clause: Clause } [*clause, Reading]
            => "we apply the row to every nation of the side";
        /// A land battle is fought against natives alone.
        NativesCount { clause: Clause } [*clause, Reading]
            => "we count a fight with natives as a land battle";
        /// Several nations finish a capital ship or a fort.
        OneNationCredited { piece: Name as Combatant, clause: Clause } [*clause, Reading]
            => "we give the chips for {piece} to one nation, not to each that hit it";
        /// A nation gains GP against one that holds some against it.
        GpNotNetted { between: Pair as Nation, clause: Clause } [*clause, Reading]
            => "we do not set the GP of {} against each other", List(between);
        /// GP are claimed against a nation whose war with the victim ended in this turn.
        WarOfThisTurn { between: Pair as Nation, clause: Clause } [*clause, Reading]
            => "we count {} as belligerents for all of the turn in which their war ended", List(between);
        /// GP are gained for a hosted attack.
        HostAnswers { host: Nation as Nation } [Clause::HostAllyAttack, Reading]
            => "we take the violating power to be {host}, the host, and not its ally";
        /// The victim of a hosted attack is at war with only one of the host and the ally.
        BelligerentToHost { host: Nation as Nation } [Clause::HostAllyAttack, Reading]
            => "we ask whether the victim is at war with {host}, the host, and not with its ally";
        /// The host's alliance was broken in this turn.
        AllyOfThisTurn { between: Pair as Nation } [Clause::HostAllyAttack, Reading]
            => "we count {} as allies for all of the turn in which they broke", List(between);

        /// A term's territories, ships or units are asked for.
        VictorNames { term: Term } [term.clause(), Reading]
            => "we let the victor, not the loser, name what {term} takes";
        /// A victor names less than its term takes.
        FullNumber { term: Term } [term.clause(), Reading]
            => "we take the number of {term} to be fixed, not a ceiling";
        /// The loser has less than a term takes.
        AllThatThereIs { term: Term } [term.clause(), Reading]
            => "we let a victor pick {term} though the loser has too few, and take what there is";
        /// A damaged ship is handed over.
        KeepsDamage { ship: Name as Combatant } [Clause::TermC, Reading]
            => "we have {ship} change hands with its damage";
        /// A nation that receives tribute pays some.
        TributeIsNotIncome { nation: Nation as Nation } [Clause::TermB, Reading]
            => "we do not count the tribute that {nation} receives as its income";
        /// A nation pays several shares.
        SharesOfOneSum [Clause::TermB, Reading]
            => "we take every share from the whole income, and scale them down together past 100%";
        /// Tribute is taken, or missed, as the income is collected or not.
        PaidFromCollected { payer: Nation as Nation } [Clause::TermB, Reading]
            => "we take tribute only from what {payer} collects in the turn, whenever it does";
        /// A tribute is imposed while another runs between the same two.
        TributeReplaced [Clause::TermB, Reading]
            => "we take a new tribute to replace the running one, not to add to it";
        /// A banned nation buys something else of the same part of the chart.
        OutsideBan { item: Item, ban: BanKind } [ban.clause(), Reading]
            => "we take {} not to cover a {item}", ban.term();
        /// Troops or ships arrive under a ban.
        PaidForArrives { nation: Nation as Nation, ban: BanKind } [ban.clause(), Reading]
            => "we deliver what {nation} paid for before its ban";
        /// A ban is imposed while another of its kind runs.
        BansRunTogether { ban: BanKind } [ban.clause(), Reading]
            => "we run two bans of one kind together, not end to end";
        /// A confined fleet would move.
        AlreadyInPort [Clause::TermH, Reading]
            => "we take a confined fleet to be put in port at once, so it may not even sail for one";
        /// A nation whose fleets are confined fights at sea.
        ConfinedMayFight { nation: Nation as Nation } [Clause::TermH, Reading]
            => "we let {nation} fight while its fleets are confined, and leave it to the moderator whether they can from port";
        /// Two victors pick one term.
        SameTerm { term: Term } [Clause::OneTerm, Reading]
            => "we let more than one victor pick {term}";
        /// A victor picks after the surrender was entered.
        LatePick { victor: Nation as Nation } [Clause::OneTerm, Reading]
            => "we let {victor} pick its term at any time in the turn of the surrender";
        /// War is declared again in the turn of a surrender.
        PeaceBindsAtOnce [Clause::EnforcedPeace, Reading]
            => "we take the peace to bar a declaration from the surrender on, before its turns are counted";
        /// War is declared across a tribute, in a position that lists no enforced peace with it.
        TributeImpliesPeace [Clause::EnforcedPeace, Reading]
            => "we take a running tribute to come of a surrender, whose peace outlasts it";
        /// Two nations fight in the turn of a surrender.
        LastBattles { between: Pair as Nation } [Clause::EnforcedPeace, Reading]
            => "we let {} finish the fighting of the turn in which the surrender is made", List(between);
        /// A defence or a hosted attack sets two nations under an enforced peace against each other.
        IncidentIsFighting [Clause::EnforcedPeace, Reading]
            => "we take this incident to be a fight between the two, which the peace forbids";
        /// GP are gained between two nations under an enforced peace, with no fight between them.
        OnlyFightingIsBarred { between: Pair as Nation } [Clause::EnforcedPeace, Reading]
            => "we take the peace between {} to forbid only war and fighting between the two, and so not this", List(between);
        /// A nation under an enforced peace goes to war with a third.
        OthersAreFree { nation: Nation as Nation } [Clause::EnforcedPeace, Reading]
            => "we take {nation}'s enforced peace to hold only between the loser and its victor";
        /// A peace is negotiated, or war follows one in its turn.
        NoPeaceEnforced [Clause::MutualPeace, Reading]
            => "we take the chart's turns of peace to belong to the two surrenders, so none follow a mutual peace";

        /// Units on order bring a nation past a cap.
        OrdersCount { item: Item } [charts::expense(*item).clause, Reading]
            => "we count units on order towards the cap";
        /// A colony, or its upgrade, changes hands.
        UpgradeStays { territory: Name as Territory } [Clause::Colony, Reading]
            => "we let the upgrade of {territory} stay with it when it changes hands";
        /// An order is placed in the year before the one that would change its ruling.
        YearOfOrder { year: Year, clause: Clause } [*clause, Reading]
            => "we go by the year of the order, {year}, not the year in which it arrives";
        /// A fort is ordered in the modern era.
        NewFortIsModern [Clause::Fort, Reading]
            => "we take a fort that starts with {} CH to be the modern fort, guns and all", charts::fort(Era::Modern).ch;
        /// CH arrive for a damaged fort.
        RepairFirst { nation: Nation as Nation, fort: Name as Combatant } [Clause::FortCh, Reading]
            => "we repair {fort} before we enlarge it";
        /// A fort's modernisation arrives.
        Modernised { nation: Nation as Nation, fort: Name as Combatant } [Clause::FortModernize, Reading]
            => "we give {fort} the modern guns and {} more CH, and leave its damage",
            charts::fort(Era::Modern).ch - charts::fort(Era::Old).ch;
        /// More CH are bought for a port than it has lost.
        PortNotEnlarged [Clause::PortRepair, Reading]
            => "we take the row to repair a port, and never to enlarge one";
        /// A port loses its last CH.
        PortDestroyed [Clause::PortRepair, Reading]
            => "we take a port with no CH left to be destroyed, and so past repair";
        /// An order costs more than is in hand, while money of this turn is still to come.
        MoneyInHand { nation: Nation as Nation } [Clause::Delivery, Reading]
            => "we have {nation} pay from money in hand, not from what it has yet to receive in this turn";
        /// An order costs more than a treasury whose opening balance is not given.
        NoOpeningMoney { nation: Nation as Nation, item: Item } [charts::expense(*item).clause, Assumption]
            key("position.nations.{}.treasury", nation.id()) example("1000")
            => "{nation} is taken to have started with no money, as its treasury is not given";
        /// Work is for a fort or port that is gone.
        WorkLost { nation: Nation as Nation } [Clause::Delivery, Reading]
            => "we give no refund for work on a fort or port that is gone";
        /// A bonus goes by a nation's spaces, and none are entered but those of its territories.
        NoSpaces { nation: Nation as Nation, spaces: u32, clause: Clause } [*clause, Assumption]
            key("position.nations.{}.spaces", nation.id()) example("8")
            => "{nation} is taken to hold {}, as none are entered for it beyond any that its territories list",
            Count(*spaces, "space");
        /// A bonus goes by spaces that were entered before land of unknown size changed hands.
        SpacesUnchanged { nation: Nation as Nation, spaces: u32, clause: Clause } [*clause, Assumption]
            key("{}", either(*clause == Clause::BonusFunds, "step.spaces", format_args!("position.nations.{}.spaces", nation.id())))
            example("30")
            => "{nation} is taken still to hold {}, though it has gained or lost land since they were entered",
            Count(*spaces, "space");
        /// National troops are ordered, and the rulebook's allowance is not given.
        NoAllowance { nation: Nation as Nation } [Clause::BonusBuilds, Assumption]
            key("given.troop-builds.{}", nation.id()) example("4")
            => "{nation} is taken to have troop builds enough, as its allowance is not given";
        /// Colonials would pass the allowance if they counted.
        ColonialsNotNational [Clause::BonusBuilds, Reading]
            => "we do not count colonials as national troops";
        /// A bonus build is used.
        BonusBuildsPaid [Clause::BonusBuilds, Reading]
            => "we take a bonus build to be one more purchase, not a free unit";
        /// An order passes a cap by no more than the bonus builds.
        BonusLiftsNoCap [Clause::BonusBuilds, Reading]
            => "we take the bonus builds to lift no cap";
        /// A nation becomes a victor beside another.
        SeveralVictors [Clause::VictoryLevel, Reading]
            => "we let several nations be victors at once";
        /// A victor falls below its level.
        VictoryLapses { nation: Nation as Nation } [Clause::VictoryLevel, Reading]
            => "we count {nation} a victor only while it stays at its level";

        /// A piece scores a hit that it would not, had the volley's other shots landed first.
        ShotsAtOnce { piece: Name as Combatant } [Clause::Gunnery, Reading]
            => "we take the shots of a volley to be fired at once, so {piece} fires before it is hit";
        /// The SH column of a ship that may have been built in either era decides a hit.
        EraByType { ship: Name as Combatant } [Clause::SolidHit, Reading]
            => "we take {ship} to be of the old era by its type, whenever it was built";
        /// The same, in a question that names only the ship's type.
        TypeIsOld [Clause::SolidHit, Reading]
            => "we take a ship of a type from before 1895 to be of the old era, whenever it was built";
        /// A second roll is given for a target that is lost either way, and no year picks its column.
        SolidRollUnused [Clause::SolidHit, Assumption]
            key("position.year") example("1896")
            => "the second roll is passed over, as the target is lost either way and no year is given";
        /// A ship or fort takes exactly as many hits as it has CH.
        LastChSinks { piece: Name as Combatant } [Clause::CriticalHits, Reading]
            => "we take {piece} to be lost as its last CH goes, not at the hit after";
        /// A cripple holds back the sound ships of its fleet.
        CrippleSetsPace { fleet: Name as Fleet } [Clause::Crippled, Reading]
            => "we hold all of fleet {fleet} to the pace of a cripple until that ship leaves it";
        /// A cripple has already moved in this turn.
        EveryZoneCounts { ship: Name as Combatant } [Clause::Crippled, Reading]
            => "we count every zone that {ship} has moved in this turn, even before it was crippled";
        /// A fleet that is over a limit would move.
        OverfullStays [Clause::FleetLimit, Reading]
            => "we keep a fleet that is over the limit from moving until enough ships have left it";
        /// A ship of the earliest year is ordered with no year given.
        NotBeforeEarliestYear [Clause::FirstYear, Assumption]
            key("position.year") example("1880")
            => "the year is taken to be {EARLIEST_YEAR} or later, as none is given";
        /// A nation collects a second time.
        IncomeOnceATurn [Clause::StartIncome, Reading]
            => "we take the national income to be paid once in each turn";
        /// A side has several artillery brigades.
        EachBrigadeAdds [Clause::ArtilleryPresent, Reading]
            => "we add for each artillery brigade, up to the ceiling, not once for them all";
        /// The battle die modifiers pass the artillery row's ceiling.
        CeilingIsArtillerys [Clause::ArtilleryPresent, Reading]
            => "we take the ceiling to belong to the artillery row, so it does not limit the battle die";
        /// A side has artillery, and the other side's is not given.
        NoEnemyArtillery [Clause::ArtilleryMajority, Assumption]
            key("step.enemy-artillery") example("0")
            => "the other side is taken to have no artillery, as none is given";
        /// A step does not say whether the other side is natives alone.
        NotNativesAlone [Clause::Natives, Assumption]
            key("step.natives-only") example("false")
            => "the other side is taken to be more than natives alone, as the step does not say";
        /// A side has several mounted brigades.
        MountedAddsOnce [Clause::Mounted, Reading]
            => "we add once for mounted infantry, however many brigades there are";
        /// A blockade is tried away from a port.
        BlockadeOnlyAtPort [Clause::Interception, Reading]
            => "we take a dash to forbid a blockade away from a port, not to mean that the fleets pass";
        /// An adjustment leaves a position that the charts could not have brought about.
        Overruled { warning: Fault, clause: Clause } [*clause, Reading] about(warning.subjects())
            => "we let the moderator overrule the charts, though {warning}";
    }
}

/// Some other nation, as an example.
fn another(nation: Nation) -> &'static str {
    match nation {
        Nation::Britain => Nation::France.id(),
        _ => Nation::Britain.id(),
    }
}
