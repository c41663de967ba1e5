//! The points on which honest players would read the sheet differently.

use crate::sheet::switch::switches;

switches! {
    refill_modifiers: RefillModifiers = "refill-modifiers",
    "What happens when a Modifier turns up in the refill?", [Cards] {
        DrawOn = "draw-on": "The player keeps it and draws on until three Functional Cards are held.",
        DrawOnce = "draw-once": "The player draws only as many cards as were lacking, whatever they turn out to be.",
    }
    fort_battle: FortBattle = "fort-battle",
    "Does arriving at a hostile fort, which the sheet mentions in starred brackets, start a battle?", [Arrival] {
        Always = "always": "The starred words are part of the rule: a hostile fort starts a battle.",
        Never = "never": "The starred words belong to an optional rule that is not in use: only ships start a battle.",
    }
    chest_or_battle: ChestOrBattle = "chest-or-battle",
    "Which comes first when a ship arrives on both a chest and an enemy?", [Arrival] {
        BattleFirst = "battle-first": "The battle is fought before the chest can be loaded.",
        LoadFirst = "load-first": "The chest may be loaded before the battle.",
    }
    full_round: FullRound = "full-round",
    "How long is the full round that a shore party is away?", [ShoreParty] {
        OwnNextTurn = "own-next-turn": "Once round the table: it may return in its player's next turn.",
        WholeRound = "whole-round": "All of the next round must be played first: it may return in its player's turn after next.",
    }
}
