//! What was read in a mail, as text for its sender and for the moderator.

use colony_rules::Money;
use referee_case::games::ruling::Verdict;
use referee_case::text::page::{MAIL_WIDTH, Page};
use referee_case::text::{Ink, counted, listed};

use super::held::{Dealt, State};
use super::reading::Why;
use super::tray::{NotRead, Reply, Understood};

/// The heading over the orders of a reply.
pub(super) const HELD: &str = "Understood and held:";

/// Why some words are no order, where there is more to say than that they were not understood.
pub fn why(why: Why) -> Option<&'static str> {
    Some(match why {
        Why::NotUnderstood => return None,
        Why::Qualified => "Other words in the mail may qualify this, or take it back.",
        Why::Heading => "A line above it may make it conditional, or no order for this turn.",
        Why::Aside => "This may bear on an order that was read.",
        Why::Map => "This is for the moderator's map.",
        Why::NoVerb => "Nothing says that these are to be bought.",
        Why::Repeated => "The mail has this order already, so it may be a summary.",
        Why::NotYours => "Dice, results and other nations' orders are not a player's to give.",
        Why::Enclosed => "This may be quoted or attached, and not the sender's own order.",
        Why::Dropped => "The moderator took this order out.",
    })
}

/// Adds an order, with its forecast or its fate.
pub fn order(page: &mut Page, order: &Understood) {
    let cost = order.cost.map(|cost| format!(": {cost}"));
    page.line(
        2,
        &format!(
            "{}. {}{}",
            order.number,
            order.words,
            cost.unwrap_or_default()
        ),
    );
    let message = order.message.as_deref().unwrap_or_default();
    match (order.fate, order.verdict) {
        (Some(_), _) => page.line(5, message),
        (None, Verdict::Legal) if order.with.is_empty() => {}
        (None, Verdict::Legal) => page.line(
            5,
            &format!("This needs {} to order it too.", listed(&order.with)),
        ),
        (None, Verdict::Undecided) => {
            page.line(5, &format!("This waits for the moderator. {message}"))
        }
        (None, _) => page.line(5, &format!("This would be refused. {message}")),
    }
}

/// Adds an unread line.
pub fn unread(page: &mut Page, unread: &NotRead) {
    page.line(
        2,
        &format!("{}. Line {}: {}", unread.number, unread.line, unread.text),
    );
    let note = match unread.dealt {
        None => why(unread.why),
        Some(Dealt::Ordered) => Some("The moderator made this an order."),
        Some(Dealt::Waved) => Some("The moderator set this aside."),
        Some(Dealt::Kept) => Some("This is kept for the moderator's map."),
    };
    note.into_iter().for_each(|note| page.line(5, note));
    if unread.dealt.is_none() && !unread.meanings.is_empty() {
        page.line(5, &format!("It may mean: {}.", unread.meanings.join("; ")));
    }
}

/// Adds what the orders cost.
pub fn money(page: &mut Page, reply: &Reply, indent: usize) {
    if reply.cost > Money::ZERO {
        let Reply { cost, left, .. } = reply;
        page.line(
            indent,
            &format!("That costs {cost}, and leaves {left} with this turn's income in."),
        );
    }
}

/// The text to send back to a player.
pub fn reply(reply: &Reply) -> String {
    let mut page = Page::new(Some(MAIL_WIDTH), Ink::Plain);
    page.heading(&format!(
        "{}'s orders for turn {}",
        reply.nation, reply.turn
    ));
    let state = reply.letters.last().map(|letter| letter.state);
    if reply.again {
        page.line(0, "This mail had come already, so nothing has changed.");
    }
    if state == Some(State::Automatic) {
        page.line(0, "This is an automatic reply, so nothing has changed.");
        return page.finish();
    }
    if let Some(count) = reply.replaced {
        page.line(
            0,
            &format!(
                "This mail replaces your earlier one, which had {}.",
                counted(count, "order")
            ),
        );
    }
    if !reply.earlier.is_empty() {
        page.heading("Still held from your earlier mail:");
        reply.earlier.iter().for_each(|each| order(&mut page, each));
    }
    page.heading(if reply.orders.is_empty() {
        "No order was read in this mail."
    } else {
        HELD
    });
    reply.orders.iter().for_each(|each| order(&mut page, each));
    money(&mut page, reply, 0);
    if !reply.unread.is_empty() {
        page.heading("Not read as orders, and passed to the moderator:");
        reply.unread.iter().for_each(|each| unread(&mut page, each));
    }
    let mut notes = Vec::new();
    for note in reply.orders.iter().flat_map(|order| &order.notes) {
        notes.extend((!notes.contains(&note)).then_some(note));
    }
    if !notes.is_empty() {
        page.heading("How the charts are read:");
    }
    notes.iter().for_each(|note| page.line(2, note));
    page.gap();
    if state == Some(State::Later) {
        page.line(0, "Your earlier mail stands until the moderator has chosen whether this one replaces it or adds to it.");
    } else if reply.waits {
        page.line(0, "This mail waits until the moderator has looked at it.");
    }
    page.line(0, "Nothing is done until the turn is run, and other nations' orders may change what becomes of these. To change any, send all your orders again.");
    page.finish()
}
