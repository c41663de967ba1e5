//! The ways in which a unit can be the wrong one for a step, or wrongly described.

use crate::model::words;

words! {
    /// What is wrong with the unit of a [`Fault::Unfit`](crate::Fault::Unfit).
    #[non_exhaustive]
    Unfitness {
        /// It is not on the map.
        NotOnMap = "is not on the map",
        /// It is not a ship.
        NotAShip = "is not a ship",
        /// It is not a land unit.
        NotALandUnit = "is not a land unit",
        /// It is not a land unit ashore.
        NotAshore = "is not a land unit ashore",
        /// It is not a ship on the map.
        NotAShipOnMap = "is not a ship on the map",
        /// It is not in play.
        NotInPlay = "is not in play",
        /// It is already in play.
        AlreadyInPlay = "is already in play",
        /// It is already eliminated.
        AlreadyEliminated = "is already eliminated",
        /// It is already in that hex.
        AlreadyInHex = "is already in that hex",
        /// It is not on a track.
        NotOnTrack = "is not on a track",
        /// It is already in that box.
        AlreadyInBox = "is already in that box",
        /// It is ashore, and cannot sail.
        Ashore = "is ashore, and cannot sail",
        /// It is a ship, and cannot embark.
        ShipEmbarks = "is a ship, and cannot embark",
        /// It is already aboard that ship.
        AlreadyAboard = "is already aboard that ship",
        /// It is not aboard a ship.
        NotAboard = "is not aboard a ship",
        /// It is aboard a ship, and cannot attack.
        CargoAttacks = "is aboard a ship, and cannot attack",
        /// It is aboard, and loses steps only as cargo-losses.
        CargoInCombat = "is aboard, and loses steps only as cargo-losses",
        /// It is not an enemy that can be attacked in that hex.
        NotATarget = "is not an enemy that can be attacked in that hex",
        /// It is not in the stack under attack.
        NotUnderAttack = "is not in the stack under attack",
        /// It is not in this combat.
        NotInCombat = "is not in this combat",
        /// It is not among the ships that roll.
        NotRolling = "is not among the ships that roll",
        /// It is not a ship: land units leave by remove-third.
        NotForcedToDeactivate = "is not a ship: land units leave by remove-third",
        /// It is not marked as a treasure-fleet.
        NotTreasureFleet = "is not marked as a treasure-fleet",
        /// It is in a fleet, which holds its stores.
        InFleet = "is in a fleet, which holds its stores",
        /// It is in no fleet.
        InNoFleet = "is in no fleet",
        /// It has not lost that many steps.
        TooFewStepsLost = "has not lost that many steps",
        /// It cannot both lose steps and leave the map.
        DamagedAndLeaving = "cannot both lose steps and leave the map",
        /// It has no step left: give its strength, and mark it eliminated.
        NoStepLeft = "has no step left: give its strength, and mark it eliminated",
        /// It needs one capacity, or one for each step of its strength.
        UnevenCapacity = "needs one capacity, or one for each step of its strength",
        /// It is not a Spanish ship, so it cannot be the Treasure Fleet.
        NotASpanishShip = "is not a Spanish ship, so it cannot be the Treasure Fleet",
        /// It must be aboard a friendly ship that is on the map.
        NoCarrier = "must be aboard a friendly ship that is on the map",
        /// It is not in the stack of the ship that it is aboard.
        ApartFromCarrier = "is not in the stack of the ship that it is aboard",
        /// It is in two places at once.
        InTwoPlaces = "is in two places at once",
        /// It is not a ship, so it has no capacity.
        CapacityOnLand = "is not a ship, so it has no capacity",
        /// It is a ship, so it is neither carried nor landed.
        ShipCarried = "is a ship, so it is neither carried nor landed",
        /// It is not a ship on a track.
        NotAShipOnTrack = "is not a ship on a track",
        /// It has no stores of its own: only a ship in no fleet has.
        NoOwnStores = "has no stores of its own: only a ship in no fleet has",
        /// It has not been attacked.
        NotAttacked = "has not been attacked",
        /// It is not intercepting.
        NotIntercepting = "is not intercepting",
        /// It is not in a hex that the enemy besieges.
        NotInSiege = "is not in a hex that the enemy besieges",
        /// It can be sought or spotted only in its own side's Naval Movement Phase.
        SoughtOutOfPhase = "can be sought or spotted only in its own side's Naval Movement Phase",
        /// It can have a move under way only in its own side's Naval Movement Phase.
        MovingOutOfPhase = "can have a move under way only in its own side's Naval Movement Phase",
        /// It grows stronger by losing a step.
        StrongerForLoss = "grows stronger by losing a step",
        /// It is a barge, and only Spain has those.
        EnglishBarge = "is a barge, and only Spain has those",
    }
}
