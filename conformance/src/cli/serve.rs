//! `referee serve` and `referee schema`.

use std::io;

use super::print;
use crate::input::Error;
use crate::protocol::schema::{self, Kind};
use crate::protocol::server::Server;
use crate::{GameId, with_ruleset};

#[derive(Debug, clap::Args)]
pub struct SchemaArgs {
    /// `armada`, `colony` or `main`
    game: GameId,
    /// What the schema is of; the others are under its `$defs`
    #[arg(value_enum, default_value_t)]
    kind: Kind,
}

pub fn schema(args: &SchemaArgs) -> Result<u8, Error> {
    print(&format!(
        "{:#}\n",
        with_ruleset!(args.game, R => schema::schema::<R>(args.kind))
    ))?;
    Ok(0)
}

pub fn serve() -> Result<u8, Error> {
    match Server::default().serve(io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::io("serve", "-".as_ref(), &error))
        }
        _ => Ok(0),
    }
}
