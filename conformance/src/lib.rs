//! Rule-cited scenarios for three games, their runner, and the `referee` command.
