//! Property tests: those that hold for every game, then each game's own.

mod armada;
mod colony;
mod colony_chances;
mod colony_listing;
mod colony_mail;
mod colony_pad;
mod colony_reports;
mod facts;
mod findings;
mod impossible;
mod keys;
mod mutate;
mod secrets;
mod shared;
mod shrinking;
mod spanish_main;
mod walk;
