//! Values that nothing needs, even those that feed only themselves around a loop.

use crate::flow;
use crate::tree::{Function, Statement};

pub fn remove(function: &mut Function) {
    let mut sources = vec![Vec::new(); function.locals.len()];
    let mut needed = Vec::new();
    for statement in &function.body {
        let read = statement.locals_read().map(|local| local.0);
        match statement {
            Statement::Set(local, value) if value.effect().is_harmless() => sources[local.0].extend(read),
            _ => needed.extend(read),
        }
    }
    let is_needed = flow::reachable(&sources, needed);
    function.body.retain_mut(|statement| match statement {
        Statement::Set(local, value) if !is_needed[local.0] => {
            let has_effect = !value.effect().is_harmless();
            *statement = Statement::Do(value.take());
            has_effect
        }
        _ => true,
    });
}
