//! `new --listen`: waits for the extension, and makes a problem of each page that it sends.

use super::companion::{Batch, Page, PORTS};
use super::create::create;
use super::destination::Destination;
use super::http::{Refusal, Request, Server, Status};
use super::problem::Problem;
use super::{files, link, name};
use anyhow::{bail, ensure, Context, Result};
use board_run::console;
use board_run::output::count;
use board_run::text::visible;
use board_run::workspace::Workspace;
use itertools::Itertools;
use std::collections::HashMap;

/// In characters. A reason may quote a request, which can be long.
const LONGEST_REASON: usize = 300;

pub fn listen(name: Option<&str>, port: Option<u16>) -> Result<()> {
    // What would fail after the click fails before it.
    let workspace = Workspace::load()?;
    if let Some(name) = name {
        name::check(name, &workspace)?;
    }
    Destination::find(&workspace)?;
    let server = start(port)?;
    console::say(invitation(server.port))?;

    let mut contests = Contests::default();
    let mut failures = 0;
    loop {
        let Request { body, connection } = server.next_request()?;
        let page = match body.and_then(|body| parse(&body)) {
            Ok(page) => page,
            Err(Refusal { status, reason }) => {
                let reason = visible(reason.chars().take(LONGEST_REASON).collect::<String>());
                connection.reply(status, &reason);
                console::warn(format!("Refused a request: {reason}. Still waiting."))?;
                continue;
            }
        };
        let number_in_contest = contests.count(page.batch.as_ref());
        let title = page.title();
        match add(page, name, number_in_contest) {
            Ok(next_steps) => {
                connection.reply(Status::Ok, "created");
                console::say(format!("\n{title}\n{next_steps}"))?;
            }
            Err(error) => {
                failures += 1;
                let reason = format!("Refused \"{title}\": {error:#}");
                connection.reply(Status::UnprocessableContent, &reason);
                console::warn(&reason)?;
            }
        }
        match contests.awaited() {
            0 => break,
            awaited => console::say(format!("Waiting for {} of the contest.", count(awaited, "more problem")))?,
        }
    }
    ensure!(failures == 0, "{} could not be created", count(failures, "problem"));
    Ok(())
}

fn start(port: Option<u16>) -> Result<Server> {
    if let Some(port) = port {
        return Server::start(port).with_context(|| format!("cannot listen on port {port}"));
    }
    PORTS.into_iter().find_map(|port| Server::start(port).ok()).with_context(|| {
        format!("cannot listen on any of the extension's ports ({}); give another with --port", PORTS.iter().join(", "))
    })
}

fn invitation(port: u16) -> String {
    let mut text = format!("Listening on 127.0.0.1:{port}. Ctrl-C stops.\n");
    if !PORTS.contains(&port) {
        text += &format!("Add {port} to the custom ports in the extension's options.\n");
    }
    text + "Open a problem or a contest in your browser, and click the green plus of Competitive Companion."
}

fn parse(body: &[u8]) -> Result<Page, Refusal> {
    let refuse = |error| Refusal::new(Status::BadRequest, format!("its JSON is not a problem: {error}"));
    serde_json::from_slice(body).map_err(refuse)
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

/// The contests that have begun to arrive, by their batch's id.
#[derive(Default)]
struct Contests(HashMap<String, Progress>);

struct Progress {
    arrived: u32,
    size: u32,
}

impl Contests {
    /// Notes a page, and returns its number from 1 if it is part of a contest.
    fn count(&mut self, batch: Option<&Batch>) -> Option<u32> {
        let batch = batch.filter(|batch| batch.size.get() > 1)?;
        let progress = self.0.entry(batch.id.clone()).or_insert(Progress { arrived: 0, size: batch.size.get() });
        progress.arrived += 1;
        Some(progress.arrived)
    }

    /// How many pages are still to come.
    fn awaited(&self) -> u64 {
        self.0.values().map(|progress| u64::from(progress.size.saturating_sub(progress.arrived))).sum()
    }
}
