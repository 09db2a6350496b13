//! `new --listen`: waits for the extension, and makes a problem of each page that it sends.

use super::companion::{Page, PORTS};
use super::create::create;
use super::destination::Destination;
use super::problem::Problem;
use super::{files, link, name, server};
use anyhow::{bail, ensure, Context, Result};
use board_run::console;
use board_run::output::count;
use board_run::workspace::Workspace;
use itertools::Itertools;
use oxhttp::model::StatusCode;
use std::collections::HashMap;
use std::sync::mpsc;

pub fn listen(name: Option<&str>, port: Option<u16>) -> Result<()> {
    // What would fail after the click fails before it.
    let workspace = Workspace::load()?;
    if let Some(name) = name {
        name::check(name, &workspace)?;
    }
    Destination::find(&workspace)?;
    let ports = port.map_or(PORTS.to_vec(), |port| vec![port]);
    let (sender, pages) = mpsc::channel();
    let started = ports.iter().map(|&port| server::start(port, sender.clone())).find_or_last(Result::is_ok);
    let failure = || format!("cannot listen on port {}. Give another with --port", ports.iter().join(" or "));
    console::say(invitation(started.with_context(failure)?.with_context(failure)?))?;

    // How many pages each contest has yet to send, by its id.
    let mut awaited = HashMap::new();
    let mut failures = 0;
    for (page, client) in pages {
        let mut number_in_contest = None;
        if let Some(contest) = page.batch.as_ref().filter(|batch| batch.size.get() > 1) {
            let left = awaited.entry(contest.id.clone()).or_insert(contest.size.get());
            *left = left.saturating_sub(1);
            number_in_contest = Some(contest.size.get().saturating_sub(*left));
        }
        let title = page.title();
        match add(page, name, number_in_contest) {
            Ok(next_steps) => {
                client.reply(StatusCode::OK, "created");
                console::say(format!("\n{title}\n{next_steps}"))?;
            }
            Err(error) => {
                failures += 1;
                let reason = format!("Refused \"{title}\": {error:#}");
                client.reply(StatusCode::UNPROCESSABLE_ENTITY, &reason);
                console::warn(&reason)?;
            }
        }
        match awaited.values().copied().map(u64::from).sum::<u64>() {
            0 => break,
            left => console::say(format!("Waiting for {} of the contest.", count(left, "more problem")))?,
        }
    }
    ensure!(failures == 0, "{} could not be created", count(failures, "problem"));
    Ok(())
}

fn invitation(port: u16) -> String {
    let mut text = format!("Listening on 127.0.0.1:{port}. Ctrl-C stops.\n");
    if !PORTS.contains(&port) {
        text += &format!("Add {port} to the custom ports in the extension's options.\n");
    }
    text + "Open a problem or a contest in your browser, and click the green plus of Competitive Companion."
}

fn add(page: Page, given_name: Option<&str>, number_in_contest: Option<u32>) -> Result<String> {
    let problem = page.into_problem()?;
    let workspace = Workspace::load()?;
    let name = match (given_name, number_in_contest) {
        (Some(name), Some(number)) => name::free_like(&format!("{name}-{number}"), &workspace)?,
        (Some(name), None) => name.into(),
        (None, _) => name_from_link(&problem, &workspace)?,
    };
    create(&name, &problem, &workspace)
}

fn name_from_link(problem: &Problem, workspace: &Workspace) -> Result<String> {
    let link = problem.link.as_ref().context("it has no link to name it by, so give a NAME")?;
    if let Some(earlier) = workspace.solutions().find(|&program| files::was_made_for(program, problem)) {
        bail!("it is here already, as {}. Give a NAME for a second copy", earlier.name());
    }
    name::free_like(&link::name(link, problem.title.as_deref().unwrap_or_default()), workspace)
}
