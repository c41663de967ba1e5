//! The mail of a turn as text: a reply for its sender, and lists for the moderator.

use colony_rules::{Money, Nation};

use super::page::{MAIL_WIDTH, Page};
use crate::api::{NotRead, Ran, Reply, Tray, Understood};
use crate::games::ruling::Verdict;
use crate::mail::held::{Dealt, Fate};
use crate::mail::post::{Senders, Unfinished};
use crate::mail::reading::Why;
use crate::text::{Ink, and_list, counted};

fn listed(nations: &[Nation]) -> String {
    and_list(&Vec::from_iter(nations.iter().map(ToString::to_string)))
}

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

fn order(page: &mut Page, order: &Understood) {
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

fn unread(page: &mut Page, NotRead { number, unread }: &NotRead) {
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

fn money(page: &mut Page, reply: &Reply, indent: usize) {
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

/// Who has yet to send.
pub fn senders(senders: &Senders) -> String {
    match senders.yet_to_send.is_empty() {
        true => "Every nation has sent its orders.".to_owned(),
        false => format!("Yet to send: {}.", listed(&senders.yet_to_send)),
    }
}

/// Something left undone in a turn, as a sentence with no full stop.
pub fn unfinished(unfinished: &Unfinished) -> String {
    match unfinished {
        Unfinished::Income { nations } => {
            format!("income is not collected for {}", listed(nations))
        }
        Unfinished::Orders { nation, count } => {
            format!("{nation} has {} not run", counted(*count, "order"))
        }
        Unfinished::Lines { nation, count } => format!(
            "{nation} has {} not dealt with",
            counted(*count, "unread line")
        ),
    }
}

/// The mail of the open turn.
pub fn tray(page: &mut Page, tray: &Tray) {
    page.heading(&format!("The mail for turn {}", tray.turn));
    page.line(0, &senders(&tray.senders));
    for mail in tray.mails.iter().map(|mail| &mail.read) {
        page.heading(&format!(
            "{}: {}",
            mail.nation,
            counted(mail.orders.len(), "order")
        ));
        mail.orders.iter().for_each(|each| order(page, each));
        money(page, mail, 2);
        if !mail.unread.is_empty() {
            page.line(0, "Unread:");
            mail.unread.iter().for_each(|each| unread(page, each));
        }
    }
}

/// A turn's orders, run.
pub fn ran(page: &mut Page, ran: &Ran) {
    for step in &ran.steps {
        page.heading(&format!("Step {}: {}", step.number, step.order));
        page.ruling(&step.ruling);
    }
    for (nation, orders) in &ran.orders {
        let failed = Vec::from_iter(orders.iter().filter(|order| order.fate != Some(Fate::Done)));
        if !failed.is_empty() {
            page.heading(&format!("Not carried out for {nation}"));
        }
        failed.into_iter().for_each(|each| order(page, each));
    }
    if !ran.questions.is_empty() {
        page.heading("For you to decide");
    }
    ran.questions
        .iter()
        .for_each(|question| page.line(2, &format!("- {question}")));
    page.heading(&format!(
        "Turn {} stays open for battles and `end-turn`.",
        ran.turn
    ));
    if !ran.senders.yet_to_send.is_empty() {
        page.line(0, &senders(&ran.senders));
    }
    for each in &ran.unfinished {
        page.line(0, &format!("Still to do: {}.", unfinished(each)));
    }
}
