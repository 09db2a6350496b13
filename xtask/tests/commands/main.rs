//! The commands, run as a user runs them.

mod bundle;
mod judge;
mod new;
mod sandbox;
mod show;
mod stress;
mod test;
