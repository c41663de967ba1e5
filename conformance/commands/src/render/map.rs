//! The geometry of a hex map, for the page's SVG.

use referee_case::games::view::{HexMap, MapHex, MapPiece};
use serde::Serialize;

/// From a hex's centre to a corner, and to an edge.
const CORNER: u32 = 40;
const EDGE: u32 = 35;
/// The lines of text that fit under a hex's number, and the letters in each.
const LINES: usize = 3;
const LETTERS: usize = 10;

#[derive(Debug, Serialize)]
pub(super) struct Drawing {
    caption: String,
    width: u32,
    height: u32,
    hexes: Vec<Hex>,
}

#[derive(Debug, Serialize)]
struct Hex {
    x: u32,
    y: u32,
    number: String,
    range: u32,
    named: bool,
    /// Everything in the hex, for its tooltip.
    contents: String,
    labels: Vec<MapPiece>,
}

fn labels(hex: &MapHex) -> Vec<MapPiece> {
    let city = hex.city.iter().map(|name| MapPiece {
        name: name.clone(),
        side: "city",
    });
    let mut labels: Vec<_> = city.chain(hex.pieces.iter().cloned()).collect();
    if labels.len() > LINES {
        let more = labels.split_off(LINES - 1).len();
        labels.push(MapPiece {
            name: format!("+{more} more"),
            side: "more",
        });
    }
    for label in labels
        .iter_mut()
        .filter(|label| label.name.chars().count() > LETTERS)
    {
        label.name = label.name.chars().take(LETTERS - 1).chain(['…']).collect();
    }
    labels
}

pub(super) fn draw(map: HexMap) -> Drawing {
    let centre = |hex: &MapHex| {
        (
            hex.column * CORNER * 3 / 2,
            (hex.row * 2 + u32::from(hex.low)) * EDGE,
        )
    };
    let left = map.hexes.iter().map(|hex| centre(hex).0).min().unwrap_or(0);
    let top = map.hexes.iter().map(|hex| centre(hex).1).min().unwrap_or(0);
    let place = |hex: &MapHex| {
        let names: Vec<_> = hex
            .city
            .iter()
            .chain(hex.pieces.iter().map(|piece| &piece.name))
            .map(String::as_str)
            .collect();
        Hex {
            x: centre(hex).0 - left + CORNER + 2,
            y: centre(hex).1 - top + EDGE + 2,
            number: format!("{:02}{:02}", hex.column, hex.row),
            range: hex.range,
            named: hex.named,
            contents: names.join(", "),
            labels: labels(hex),
        }
    };
    let mut hexes: Vec<_> = map.hexes.iter().map(place).collect();
    // Drawn last, a named hex's heavy edge lies over its neighbours.
    hexes.sort_by_key(|hex| hex.named);
    Drawing {
        width: hexes.iter().map(|hex| hex.x).max().unwrap_or(0) + CORNER + 2,
        height: hexes.iter().map(|hex| hex.y).max().unwrap_or(0) + EDGE + 2,
        caption: map.caption,
        hexes,
    }
}
