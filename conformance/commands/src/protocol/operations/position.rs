//! The operations that tell of the position.

use referee_case::Ruleset;
use referee_case::games::parts;
use referee_case::games::rules::Setup;
use referee_case::games::ruling::{LoadFault, worded};

use super::{Answer, Call, Nothing, OfSide, Part, part, referees_own};

pub(super) fn view<R: Ruleset>(call: Call<'_, R>, request: OfSide) -> Answer<R::View> {
    Ok(R::view(call.game, &call.side(request.side.as_deref())?))
}

pub(super) fn duties<R: Ruleset>(call: Call<'_, R>, _: Nothing) -> Answer<Vec<Part<parts::Duty>>> {
    let duties = R::duties_for(call.game, call.player.as_ref());
    Ok(duties.iter().map(|duty| part(&worded(duty))).collect())
}

pub(super) fn awaited<R: Ruleset>(
    call: Call<'_, R>,
    _: Nothing,
) -> Answer<Vec<Part<parts::Awaited>>> {
    let mut awaited = R::awaited(call.game);
    awaited.retain(|each| {
        call.player
            .iter()
            .all(|player| R::sees_awaited(player, each))
    });
    Ok(awaited.iter().map(|each| part(&worded(each))).collect())
}

pub(super) fn warnings<R: Ruleset>(call: Call<'_, R>, _: Nothing) -> Answer<Vec<LoadFault>> {
    Ok(match call.player {
        Some(_) => R::open(known(&call, "warnings")?)
            .map_or_else(|_| Vec::new(), |game| R::warnings(&game)),
        None => R::warnings(call.game),
    })
}

pub(super) fn position<R: Ruleset>(call: Call<'_, R>, _: Nothing) -> Answer<R::Position> {
    match call.player {
        Some(_) => Ok(known(&call, "position")?.position),
        None => Ok(R::position(call.game)),
    }
}

pub(super) fn setup<R: Ruleset>(call: Call<'_, R>, _: Nothing) -> Answer<Part<parts::Setup>> {
    Ok(part(&known(&call, "setup")?))
}

/// The game as the asker knows it.
fn known<R: Ruleset>(call: &Call<'_, R>, op: &str) -> Answer<Setup<R>> {
    let Some(player) = &call.player else {
        return Ok(R::save(call.game));
    };
    R::setup_for(call.game, player)
        .ok_or_else(|| referees_own(op).help("`view` gives what a player may know"))
}
