//! The order pad: a player picks orders in their own view of the game, and it writes the mail.

use colony_rules::{Action, Game, Item, Money, Name, Nation, SurrenderKind, Turn, charts};
use referee_case::case::play::{order_line, side_word};
use referee_case::input::{Error, Problem};
use referee_case::text::capital;
use schemars::JsonSchema;
use serde::Serialize;

use super::envelope::{Envelope, address, plain};
use super::held::HeldOrder;
use super::own_words::MAP_HEADING;
use super::plain_words::words;
use super::post::{MOST_ORDERS, Post};
use super::reading::{self, Context};
use super::suggest::Players;
use super::tray::Understood;
use super::{formal, resolve};
use crate::office::mailto;
use crate::turn::board::{forces, terms};

/// A player's orders so far.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Pad {
    /// The player's nation.
    pub nation: Nation,
    /// The turn that they are for.
    pub turn: Turn,
    /// When they are due.
    pub deadline: Option<String>,
    /// What can be ordered.
    pub offers: Vec<PadOffer>,
    /// The orders, with like builds put together.
    pub orders: Vec<Picked>,
    /// What those that would be carried out cost.
    pub cost: Money,
    /// The money left after them, with the turn's income in.
    pub left: Money,
    /// The mail to send.
    pub mail: String,
    /// A link that starts that mail.
    pub mailto: String,
}

/// An order that can be picked.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PadOffer {
    /// The heading that it goes under.
    pub group: String,
    /// What it is, in words.
    pub words: String,
    /// The order, as `verb key=value`.
    pub order: String,
    /// The price of one.
    pub price: Option<Money>,
    /// The key whose value the player has yet to add.
    pub asks: Option<String>,
}

/// An order on the pad.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Picked {
    /// The order, with its forecast.
    #[serde(flatten)]
    pub read: Understood,
    /// The same build with one fewer, if it is of several.
    pub fewer: Option<String>,
    /// If it would be refused, each nearest order that would not: in words, and as `verb key=value`.
    pub instead: Vec<[String; 2]>,
}

fn offers(game: &Game, nation: Nation) -> Vec<PadOffer> {
    let (position, id, mut all) = (game.position(), nation.id(), Vec::new());
    let mut offer = |group: &str, words: String, order: String, price, asks: Option<&str>| {
        all.push(PadOffer {
            group: group.to_owned(),
            words,
            order,
            price,
            asks: asks.map(str::to_owned),
        });
    };
    for &item in Item::ALL {
        let price = game.given().house_rules.prices.get(&item).copied();
        let price = Some(price.unwrap_or(charts::expense(item).cost));
        let places: Vec<&Name> = match item {
            Item::Colony => position
                .territories
                .iter()
                .filter(|(_, land)| !land.colony && land.eligible != Some(false))
                .map(|(name, _)| name)
                .collect(),
            Item::FortCh | Item::FortModernize => position.forts.keys().collect(),
            Item::PortRepair => position
                .ports
                .iter()
                .filter(|(_, port)| port.damage > 0)
                .map(|(name, _)| name)
                .collect(),
            _ => {
                let asks = matches!(item, Item::Fort | Item::Port).then_some("name");
                let order = order_line(&Action::build(nation, item, 1));
                offer("Builds", capital(&item.to_string()), order, price, asks);
                continue;
            }
        };
        for place in places {
            let mut work = Action::build(nation, item, 1);
            if let Action::Build { name, .. } = &mut work {
                *name = Some(place.clone());
            }
            offer(
                "Works",
                words(&work, nation),
                order_line(&work),
                price,
                None,
            );
        }
    }
    for force in forces(game, nation)
        .into_iter()
        .filter(|force| force.kind == "fleet")
    {
        let moved = order_line(&Action::move_fleet(nation, force.name.clone(), 1));
        let fleet = moved
            .trim_start_matches("move-fleet ")
            .trim_end_matches(" zones=1");
        offer(
            "Fleets",
            format!("Move fleet {}", force.name),
            format!("move-fleet {fleet}"),
            None,
            Some("zones"),
        );
        offer(
            "Fleets",
            format!("Add ships to fleet {}", force.name),
            format!("join-fleet {fleet}"),
            None,
            Some("ships"),
        );
    }
    for &other in Nation::ALL.iter().filter(|&&other| other != nation) {
        let (group, them) = (other.to_string(), other.id());
        let mut lines = vec![
            format!("form-alliance between={id},{them}"),
            format!("break-alliance by={id} with={them}"),
            format!("cancel-pact between={id},{them}"),
            format!("declare-war by={id} on={them}"),
            format!("negotiate-peace between={id},{them}"),
        ];
        let at_war = game.at_war([nation, other]);
        let kinds = SurrenderKind::ALL.iter().filter(|_| at_war).map(side_word);
        lines.extend(kinds.map(|kind| format!("surrender by={id} kind={kind} to.1.victor={them}")));
        for action in lines
            .iter()
            .filter_map(|line| formal::read(line, nation).ok())
        {
            // A surrender is judged with its victor's term, and the rest can be judged now.
            if matches!(action, Action::Surrender { .. }) || game.check(&action).is_ok() {
                offer(
                    &group,
                    words(&action, nation),
                    order_line(&action),
                    None,
                    None,
                );
            }
        }
        if !at_war {
            let order = format!("sign-pact between={id},{them}");
            offer(
                &group,
                format!("Sign a pact with {other}"),
                order,
                None,
                Some("turns"),
            );
        }
        for term in terms().into_iter().filter(|_| at_war) {
            let (kind, letter) = (side_word(&term.kind), side_word(&term.term));
            offer(
                &format!("Accept {other}'s {} surrender", term.kind),
                format!("{}: {}", capital(&term.term.to_string()), term.words),
                format!("surrender by={them} kind={kind} to.1.victor={id} to.1.term={letter}"),
                None,
                term.takes.map(|key| format!("to.1.{key}")).as_deref(),
            );
        }
    }
    all
}

/// A build with another count, and the count that it had.
fn recounted(action: &Action, to: impl Fn(u32) -> u32) -> Option<(Action, u32)> {
    let mut action = action.clone();
    let Action::Build {
        count, item, name, ..
    } = &mut action
    else {
        return None;
    };
    let was = std::mem::replace(count, to(*count));
    (name.is_none() || matches!(item, Item::FortCh | Item::PortRepair)).then_some((action, was))
}

/// The orders, each once. An order that stands twice would make the mail wait.
fn merged(lines: &[String], nation: Nation) -> Result<Vec<Action>, Problem> {
    let mut all: Vec<Action> = Vec::new();
    for line in lines {
        let action = formal::read(line, nation).map_err(|_| {
            formal::parse(line)
                .err()
                .unwrap_or_else(|| Problem::new(format!("that is not {nation}'s to order")))
        })?;
        let one = |action: &Action| recounted(action, |_| 1);
        let like = |other: &&mut Action| {
            **other == action
                || one(other)
                    .zip(one(&action))
                    .is_some_and(|(a, b)| a.0 == b.0)
        };
        let more = one(&action).map_or(0, |(_, count)| count);
        match all.iter_mut().find(like) {
            Some(other) => {
                if let Some((sum, _)) = recounted(other, |count| count.saturating_add(more)) {
                    *other = sum;
                }
            }
            None => all.push(action),
        }
    }
    Ok(all)
}

/// The mail, which is read here as the moderator's copy will read it.
fn mail(
    game: &Game,
    nation: Nation,
    subject: &str,
    orders: &[Action],
    map: &str,
) -> Result<String, Problem> {
    let mut lines = vec![subject.to_owned(), String::new()];
    lines.extend(orders.iter().map(order_line));
    let map = plain(map)?;
    let map = map
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    let map = Vec::from_iter(map.filter(|line| !line.is_empty()));
    if !map.is_empty() {
        lines.extend([String::new(), MAP_HEADING.to_owned()]);
        lines.extend(map.iter().map(|line| format!("- {line}")));
    }
    let envelope = Envelope {
        body: lines.join("\n") + "\n",
        ..Envelope::default()
    };
    let context = Context {
        sender: nation,
        turn: game.turn(),
        year: game.year(),
        players: &Players::default(),
        form: &[],
        earlier: &[],
        has_sent: false,
    };
    let read = reading::read(&envelope, &context)?;
    let is_whole = read.orders.iter().map(|held| &held.order).eq(orders)
        && read.unread.iter().all(|line| line.dealt.is_some());
    match is_whole {
        true => Ok(envelope.body),
        false => {
            Err(Problem::new("that would not be read rightly in a mail").help("use a plainer name"))
        }
    }
}

/// Forecasts a player's orders in their own view, and writes them as a mail.
pub fn pad(post: &Post, lines: &[String], map: &str) -> Result<Pad, Error> {
    let (game, office) = (&post.game, &post.saved.office);
    let nation = office.view_of.ok_or_else(|| {
        Problem::new("this is not a player's own view of a game")
            .help("it comes with each statement")
    })?;
    if lines.len() > MOST_ORDERS {
        return Err(Problem::new(format!("a mail has at most {MOST_ORDERS} orders")).into());
    }
    let actions = merged(lines, nation)?;
    let held = Vec::from_iter(
        actions
            .iter()
            .map(|action| HeldOrder::new([0; 2], "", action.clone())),
    );
    let (forecasts, left) = resolve::forecast(game, nation, &Vec::from_iter(&held));
    let mut own = game.clone();
    Nation::ALL
        .iter()
        .for_each(|each| _ = own.apply(&Action::collect_income(*each)));
    let paid = forecasts
        .iter()
        .zip(&actions)
        .filter(|(forecast, _)| forecast.cost.is_some());
    paid.for_each(|(_, action)| _ = own.apply(action));
    let mut orders = Vec::new();
    for ((held, forecast), number) in held.iter().zip(forecasts).zip(1..) {
        let is_like =
            |action: &Action| std::mem::discriminant(action) == std::mem::discriminant(&held.order);
        let remedies = forecast
            .message
            .iter()
            .flat_map(|_| own.remedies_for(nation, &held.order));
        let instead = remedies.map(|remedy| remedy.action).filter(is_like);
        orders.push(Picked {
            instead: instead
                .map(|action| [words(&action, nation), order_line(&action)])
                .collect(),
            fewer: recounted(&held.order, |count| count.saturating_sub(1))
                .filter(|(_, was)| *was > 1)
                .map(|(action, _)| order_line(&action)),
            read: Understood::new(number, 1, held, nation, Some(forecast)),
        });
    }
    let subject = format!("{nation}'s orders for turn {}", game.turn());
    let mail = mail(game, nation, &subject, &actions, map)?;
    let to = Vec::from_iter(office.address.iter().map(|each| address(each).to_owned()));
    Ok(Pad {
        nation,
        turn: game.turn(),
        deadline: office.deadline(game.turn()).map(str::to_owned),
        offers: offers(game, nation),
        cost: orders
            .iter()
            .filter_map(|order| order.read.cost)
            .fold(Money::ZERO, |sum, cost| sum + cost),
        orders,
        left,
        mailto: mailto(&to, &subject, Some(&mail)),
        mail,
    })
}
