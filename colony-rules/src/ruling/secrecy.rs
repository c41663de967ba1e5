//! Which nations may be told of an effect.

use crate::{Effect, Fort, Nation, Port, Ship, Territory};

impl Effect {
    /// The nation whose treasury, builds or forces this effect shows, and any that a piece came from.
    fn private_to(&self) -> impl Iterator<Item = Nation> {
        let nations = match *self {
            Self::Income { nation, .. }
            | Self::Treasury { nation, .. }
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
            }
            | Self::TerritorySet {
                territory: Territory { nation, .. },
                from,
                ..
            } => [Some(nation), from],
            Self::Tribute { payer, payee, .. } => [Some(payer), Some(payee)],
            _ => [None, None],
        };
        nations.into_iter().flatten()
    }

    /// Whether a nation may be told of this without learning another's treasury or builds.
    /// A tribute is told to its payer and its payee, and a piece that changes hands to both owners.
    pub fn is_known_to(&self, viewer: Nation) -> bool {
        match self {
            Self::Adjusted { private, .. } => private.iter().all(|&nation| nation == viewer),
            _ => {
                self.private_to().next().is_none()
                    || self.private_to().any(|nation| nation == viewer)
            }
        }
    }

    /// The effect that heads an adjustment made of these effects.
    pub(crate) fn adjusted(reason: &str, effects: &[Self]) -> Self {
        let touched = |nation: &Nation| {
            effects
                .iter()
                .flat_map(Self::private_to)
                .any(|each| each == *nation)
        };
        Self::Adjusted {
            reason: reason.into(),
            private: crate::model::nations().filter(touched).collect(),
        }
    }
}
