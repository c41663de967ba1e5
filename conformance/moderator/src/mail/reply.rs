//! What was read in a mail, as text for its sender and for the moderator.

use colony_rules::Money;
use referee_case::games::ruling::Verdict;
use referee_case::text::page::{MAIL_WIDTH, Page};
use referee_case::text::{Ink, counted, listed};

use super::held::Dealt;
use super::reading::Why;
use super::tray::{NotRead, Reply, Understood};

/// Why some words are no order, where there is more to say than that they were not understood.
pub fn why(why: Why) -> Option<&'static str> {
    Some(match why {
        Why::NotUnderstood => return None,
        Why::Qualified => "Other words in the mail may qualify this, or take it back.",
        Why::Heading => "A line above it may make it conditional, or no order for this turn.",
        Why::Aside => "This stands beside an order that was read.",
        Why::NoVerb => "Nothing says that these are to be bought.",
        Why::Repeated => "The mail has this order already, so it may be a summary.",
        Why::NotYours => "Dice, results and other nations' orders are not a player's to give.",
        Why::Enclosed => "Attachments and enclosed mails are not read.",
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
pub fn unread(page: &mut Page, NotRead { number, unread }: &NotRead) {
    page.line(
        2,
        &format!("{number}. Line {}: {}", unread.line, unread.text),
    );
    let note = match unread.dealt {
        None => why(unread.why),
        Some(Dealt::Ordered) => Some("The moderator made this an order."),
        Some(Dealt::Waved) => Some("The moderator set this aside."),
    };
    note.into_iter().for_each(|note| page.line(5, note));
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
    if let Some(count) = reply.replaced {
        let orders = counted(count, "order");
        page.line(
            0,
            &format!("This mail replaces your earlier one, which had {orders}."),
        );
    }
    if !reply.earlier.is_empty() {
        page.heading("Still held from your earlier mail:");
        reply.earlier.iter().for_each(|each| order(&mut page, each));
    }
    page.heading(match reply.orders.is_empty() {
        true => "No order was read in this mail.",
        false => "Understood and held:",
    });
    reply.orders.iter().for_each(|each| order(&mut page, each));
    money(&mut page, reply, 0);
    if !reply.unread.is_empty() {
        page.heading("Not read as orders, and passed to the moderator:");
        reply.unread.iter().for_each(|each| unread(&mut page, each));
    }
    page.gap();
    page.line(0, "Nothing is done until the turn is run, and other nations' orders may change what becomes of these. A later mail replaces this one, so send all your orders again to change any.");
    page.finish()
}
