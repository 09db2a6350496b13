//! What a case is, where it lies, and whether an output is right.
#![allow(missing_docs, reason = "it is not published, and most names explain themselves")]

pub mod case;
pub mod checker;
pub mod compare;
pub mod declared;
pub mod find;
pub mod generator;
pub mod guard;
mod layout;
mod pair;
pub mod referee;
pub mod rules;
pub mod verdict;
mod walk;
