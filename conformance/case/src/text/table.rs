//! Tables as aligned text and as CSV.

use textwrap::core::display_width;

use super::page::Page;
use crate::games::view::{Cell, Table};
use crate::text::safe;

/// Adds a table to a page, under its title.
pub fn write(page: &mut Page, table: &Table) {
    let header: Vec<_> = table.columns.iter().map(Cell::text).collect();
    let rows = || std::iter::once(&header).chain(&table.rows);
    let layout: Vec<_> = (0..header.len())
        .map(|column| {
            let cells = || rows().filter_map(|row| row.get(column));
            let width = cells()
                .map(|cell| display_width(&safe(&cell.text)))
                .max()
                .unwrap_or(0);
            // One very long name should not pad every other row to its length.
            (width.min(60), cells().any(|cell| cell.figure))
        })
        .collect();
    page.heading(table.title);
    for row in rows() {
        let cells = row.iter().zip(&layout).map(|(cell, &(width, right))| {
            let text = safe(&cell.text);
            let padding = " ".repeat(width.saturating_sub(display_width(&text)));
            if right {
                format!("  {padding}{text}")
            } else {
                format!("  {text}{padding}")
            }
        });
        page.verbatim(cells.collect::<String>().trim_end());
    }
}

/// A table as CSV. Text that a spreadsheet would run as a formula starts with an apostrophe.
pub fn csv(table: &Table) -> String {
    let field = |cell: &Cell| {
        let text = safe(&cell.text);
        let formula = !cell.figure && text.trim_start().starts_with(['=', '+', '-', '@']);
        format!("{}{text}", if formula { "'" } else { "" })
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Rows of one length cannot fail to be written to memory.
    let _ = writer.write_record(&table.columns);
    for row in &table.rows {
        let _ = writer.write_record(row.iter().map(field));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// CSV as a file that Excel opens rightly: without the mark, it takes UTF-8 for the local code page.
pub fn csv_file(table: &Table) -> String {
    format!("\u{feff}{}", csv(table).replace('\n', "\r\n"))
}
