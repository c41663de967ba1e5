//! Which nations may be told of a step. No match has a wildcard, so a new variant must be placed.

use alloc::collections::BTreeSet;

use crate::charts;
use crate::{Action, Basis, Claim, Clause, Effect, Fort, Nation, Port, Ship, Subject};

impl Effect {
    /// The nation whose treasury, builds or forces this effect shows, and any that a piece came from.
    fn private_to(&self) -> impl Iterator<Item = Nation> {
        let nations = match *self {
            Self::Income { nation, .. }
            | Self::Treasury { nation, .. }
            | Self::HousePrice { nation, .. }
            | Self::HouseCap { nation, .. }
            | Self::HouseYear { nation, .. }
            | Self::Ordered { nation, .. }
            | Self::Delivered { nation, .. }
            | Self::OrderLost { nation, .. }
            | Self::LandUnits { nation, .. }
            | Self::SupplyPoints { nation, .. }
            | Self::IncomeSet { nation, .. }
            | Self::CollectedSet { nation, .. }
            | Self::OrdersCancelled { nation }
            | Self::JoinedFleet { nation, .. }
            | Self::LeftFleet { nation, .. }
            | Self::Moved { nation, .. }
            | Self::Removed { nation, .. } => [Some(nation), None],
            Self::ShipSet {
                ship: Ship { nation, .. },
                from,
                ..
            }
            | Self::FortSet {
                fort: Fort { nation, .. },
                from,
                ..
            }
            | Self::PortSet {
                port: Port { nation, .. },
                from,
                ..
            } => [Some(nation), from],
            Self::TerritorySet {
                territory, from, ..
            } => [territory.nation, from],
            Self::Tribute { payer, payee, .. } | Self::TributeMissed { payer, payee, .. } => {
                [Some(payer), Some(payee)]
            }
            Self::Chips { .. }
            | Self::BelowFloor { .. }
            | Self::Gp { .. }
            | Self::WarDeclared { .. }
            | Self::AllianceFormed { .. }
            | Self::AllianceBroken { .. }
            | Self::PactSigned { .. }
            | Self::PactBroken { .. }
            | Self::PeaceMade { .. }
            | Self::Surrendered { .. }
            | Self::Repeated { .. }
            | Self::Undone { .. }
            | Self::ClockSet { .. }
            | Self::ClockEnded { .. }
            | Self::Spaces { .. }
            | Self::TerritoryTaken { .. }
            | Self::TerritoryRemoved { .. }
            | Self::BattleFought { .. }
            | Self::News { .. }
            | Self::HandedOver { .. }
            | Self::Scuttled { .. }
            | Self::Intercepted { .. }
            | Self::NotIntercepted { .. }
            | Self::Missed { .. }
            | Self::FatalHit { .. }
            | Self::Hit { .. }
            | Self::SolidHit { .. }
            | Self::Damaged { .. }
            | Self::Crippled { .. }
            | Self::Sunk { .. }
            | Self::Destroyed { .. }
            | Self::Quality { .. }
            | Self::Modifier { .. }
            | Self::ModifierTotals { .. }
            | Self::Points { .. }
            | Self::Victor { .. }
            | Self::NoLongerVictor { .. }
            | Self::GameEnded { .. }
            | Self::GameResumed
            | Self::TurnBegan { .. }
            | Self::Adjusted { .. }
            | Self::CalendarSet { .. }
            | Self::WarSet { .. }
            | Self::AllianceSet { .. }
            | Self::ActsForgotten { .. }
            | Self::LevelsSet { .. } => [None, None],
        };
        nations.into_iter().flatten()
    }

    /// Whether a nation may be told of this without learning another's treasury or builds.
    /// A tribute is told to its payer and its payee, and a piece that changes hands to both owners.
    /// The reason for an adjustment is told to its parties.
    pub fn is_known_to(&self, viewer: Nation) -> bool {
        if let Self::Adjusted { parties, .. } = self {
            return parties.contains(&viewer);
        }
        self.private_to().next().is_none() || self.private_to().any(|nation| nation == viewer)
    }

    /// The clause that the end of a turn cites for this effect alone, and which would give it away.
    pub(crate) fn telltale(&self) -> Option<Clause> {
        if let Self::Delivered { order, .. } | Self::OrderLost { order, .. } = self {
            return Some(charts::expense(order.item).clause);
        }
        if let Self::ClockEnded { clock } = self {
            return Some(clock.key().clause());
        }
        matches!(self, Self::TributeMissed { .. }).then_some(Clause::TermB)
    }

    /// The effect that heads an adjustment made of these effects, and for this nation.
    pub(crate) fn adjusted(reason: &str, named: Option<Nation>, effects: &[Self]) -> Self {
        let touched = |nation: &Nation| {
            effects
                .iter()
                .flat_map(Self::private_to)
                .any(|each| each == *nation)
        };
        let concerned = effects
            .iter()
            .flat_map(Self::subjects)
            .filter_map(|subject| {
                let Subject::Nation(nation) = subject else {
                    return None;
                };
                Some(nation)
            });
        Self::Adjusted {
            parties: BTreeSet::from_iter(concerned.chain(named))
                .into_iter()
                .collect(),
            reason: reason.into(),
            private: crate::model::nations().filter(touched).collect(),
        }
    }
}

impl Basis {
    /// Whether a nation that is told of the step may be told of this. The close of a turn is
    /// public, but what arrives with it is not.
    pub fn is_known_to(&self, viewer: Nation) -> bool {
        match *self {
            Self::PaidForArrives { nation, .. }
            | Self::RepairFirst { nation, .. }
            | Self::Modernised { nation, .. }
            | Self::WorkLost { nation }
            | Self::NoOpeningMoney { nation, .. }
            | Self::PaidFromCollected { payer: nation } => nation == viewer,
            // An upgrade is its buyer's secret, and this does not say who that is.
            Self::UpgradeStays { .. } => false,
            // These name any nation's forces or places.
            Self::Overruled { .. } | Self::TerritoryUnknown { .. } => false,
            Self::EachDeclarationPaid { .. }
            | Self::AlliesMayFight { .. }
            | Self::PeaceComesFirst { .. }
            | Self::HolderUnknown { .. }
            | Self::CaptureViolatesClaim { .. }
            | Self::NoOpeningChips { .. }
            | Self::ConfinedMayFight { .. }
            | Self::SpacesUnchanged { .. }
            | Self::OverfullStays
            | Self::SolidRollUnused
            | Self::TributeImpliesPeace
            | Self::NoEnemyArtillery
            | Self::NotNativesAlone
            | Self::BothDeclarersPay { .. }
            | Self::BothAlliesEarn
            | Self::EnteredAgain { .. }
            | Self::WarBreaksAlliance
            | Self::BothLeaversPay { .. }
            | Self::BarBindsPairAlone { .. }
            | Self::BarBindsAtOnce
            | Self::AidPleadedLate { .. }
            | Self::PactBindsAtOnce
            | Self::PactReplaced
            | Self::PactCancelled
            | Self::OnlyWarBreaksPact { .. }
            | Self::OneSurrender { .. }
            | Self::EachVictorEarns { .. }
            | Self::Uncivilized { .. }
            | Self::EnemyUnknown { .. }
            | Self::IncidentIsFighting
            | Self::WarOfThisTurn { .. }
            | Self::Held { .. }
            | Self::WholeSide { .. }
            | Self::NativesCount { .. }
            | Self::OneNationCredited { .. }
            | Self::GpNotNetted { .. }
            | Self::HostAnswers { .. }
            | Self::BelligerentToHost { .. }
            | Self::AllyOfThisTurn { .. }
            | Self::VictorNames { .. }
            | Self::FullNumber { .. }
            | Self::AllThatThereIs { .. }
            | Self::KeepsDamage { .. }
            | Self::TributeIsNotIncome { .. }
            | Self::SharesOfOneSum
            | Self::TributeReplaced
            | Self::OutsideBan { .. }
            | Self::BansRunTogether { .. }
            | Self::AlreadyInPort
            | Self::SameTerm { .. }
            | Self::LatePick { .. }
            | Self::PeaceBindsAtOnce
            | Self::LastBattles { .. }
            | Self::OthersAreFree { .. }
            | Self::NoPeaceEnforced
            | Self::OrdersCount { .. }
            | Self::YearOfOrder { .. }
            | Self::NewFortIsModern
            | Self::PortNotEnlarged
            | Self::PortDestroyed
            | Self::MoneyInHand { .. }
            | Self::NoSpaces { .. }
            | Self::NoAllowance { .. }
            | Self::ColonialsNotNational
            | Self::BonusBuildsPaid
            | Self::BonusLiftsNoCap
            | Self::SeveralVictors
            | Self::VictoryLapses { .. }
            | Self::ShotsAtOnce { .. }
            | Self::EraByType { .. }
            | Self::LastChSinks { .. }
            | Self::CrippleSetsPace { .. }
            | Self::EveryZoneCounts { .. }
            | Self::NotBeforeEarliestYear
            | Self::IncomeOnceATurn
            | Self::EachBrigadeAdds
            | Self::CeilingIsArtillerys
            | Self::MountedAddsOnce
            | Self::OnlyFightingIsBarred { .. }
            | Self::TypeIsOld
            | Self::BlockadeOnlyAtPort => true,
        }
    }
}

impl Action {
    /// Whether a nation may read this order, once it has been found legal. Of any other, it is told
    /// only the effects that it may know.
    pub fn is_known_to(&self, viewer: Nation) -> bool {
        match self {
            Self::CollectIncome { nation, .. }
            | Self::Build { nation, .. }
            | Self::JoinFleet { nation, .. }
            | Self::LeaveFleet { nation, .. }
            | Self::MoveFleet { nation, .. }
            | Self::LoseUnits { nation, .. } => *nation == viewer,
            Self::BattleFor(battle) => battle.depleted().all(|&nation| nation == viewer),
            Self::Adjust {
                nation,
                remove,
                set,
                ..
            } => *nation == Some(viewer) && remove.is_none() && set.is_none(),
            Self::DeclareWar { .. }
            | Self::FormAlliance { .. }
            | Self::BreakAlliance { .. }
            | Self::SignPact { .. }
            | Self::CancelPact { .. }
            | Self::NegotiatePeace { .. }
            | Self::Surrender { .. }
            | Self::CaptureTerritory { .. }
            | Self::LandBattle { .. }
            | Self::NavalBattle { .. }
            | Self::Sink { .. }
            | Self::DestroyFort { .. }
            | Self::DefendFort { .. }
            | Self::DamagePort { .. }
            | Self::ViolateClaim { .. }
            | Self::DefendAgainstNonBelligerent { .. }
            | Self::HostAllyAttack { .. }
            | Self::Intern { .. }
            | Self::Intercept { .. }
            | Self::Fire { .. }
            | Self::Volley { .. }
            | Self::LandModifiers { .. }
            | Self::Score { .. }
            | Self::News { .. }
            | Self::EndTurn { .. } => true,
        }
    }

    /// Whether a nation may be told why this order of its own was refused. A victor's claim may be
    /// refused for what the loser has, or lacks.
    pub fn is_refusal_known_to(&self, viewer: Nation) -> bool {
        let names_nothing = |claim: &Claim| {
            claim.ships.is_empty() && claim.units.is_empty() && claim.territories.is_empty()
        };
        !matches!(self, Self::Surrender { by, to, .. } if *by != viewer && !to.iter().all(names_nothing))
    }
}
