//! A `#define` for each run of tokens that recurs often enough to pay for one.
//!
//! Each round takes the runs that save the most. The macros' own bodies are searched too, so they come to nest.

use super::names::ONE_LETTER_NAMES;
use super::tokens::{self, Token};
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

/// The bytes of `#define `, the blank after the name, and the line's end.
const DEFINITION_BYTES: i64 = 10;

/// It keeps a definition on one line, and the search quick.
const LONGEST_RUN: usize = 48;
const LONGEST_BODY_BYTES: i64 = 200;

/// A round ends when its savings have fallen to this share of its first. After that, new runs may beat those known.
const ROUND_ENDS_AT_PERCENT: i64 = 70;

/// It goes on by this many bytes more, so that the last and smallest savings take few rounds.
const ROUND_OVERRUN_BYTES: i64 = 8;

/// The definitions, then the code.
pub fn abbreviate(code: &[Token]) -> Vec<Token> {
    let mut text = Text::new(code);
    while text.define_the_best() {}
    text.expand_the_useless();
    text.into_tokens()
}

/// An index into [`Text::kinds`].
type Id = usize;

/// It ends the code and each macro's body. No run includes it.
const END: Id = 0;

struct Kind {
    token: Token,
    /// For a name, this is what it is expected to get.
    bytes: i64,
    is_wordlike: bool,
}

struct Text {
    kinds: Vec<Kind>,
    /// The code, then the body of each of `macros`.
    ids: Vec<Id>,
    macros: Vec<Id>,
    /// A name that is used more often than this gets a single letter.
    uses_for_a_letter: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    saving: i64,
    length: usize,
    /// In order.
    starts: Vec<usize>,
}

impl Text {
    fn new(code: &[Token]) -> Self {
        let mut text = Self { kinds: Vec::new(), ids: Vec::new(), macros: Vec::new(), uses_for_a_letter: 0 };
        text.add_kind(Token::EndOfDirective);
        let mut known = HashMap::new();
        for (token, must_show) in code.iter().zip(tokens::must_show(code)) {
            // A kind of its own never recurs, so no macro takes it.
            let id = match known.get(token) {
                Some(&id) if !must_show => id,
                _ => text.add_kind(token.clone()),
            };
            if !must_show {
                known.insert(token, id);
            }
            text.ids.push(id);
        }
        text.ids.push(END);
        text
    }

    fn add_kind(&mut self, token: Token) -> Id {
        let (bytes, is_wordlike) = (token.text().len() as i64, token.is_wordlike());
        self.kinds.push(Kind { token, bytes, is_wordlike });
        self.kinds.len() - 1
    }

    fn estimate_names(&mut self) {
        let mut uses = vec![0; self.kinds.len()];
        for &id in &self.ids {
            uses[id] += 1;
        }
        let names = (0..uses.len()).filter(|&id| matches!(self.kinds[id].token, Token::Name(_)));
        for (rank, id) in names.sorted_by_key(|&id| Reverse(uses[id])).enumerate() {
            self.kinds[id].bytes = if rank < ONE_LETTER_NAMES { 1 } else { 2 };
            if rank < ONE_LETTER_NAMES {
                self.uses_for_a_letter = uses[id];
            }
        }
    }

    /// One round. Returns whether it defined anything.
    fn define_the_best(&mut self) -> bool {
        self.estimate_names();
        let mut runs = BinaryHeap::new();
        self.find_runs((0..self.ids.len()).collect(), 0, &mut runs);
        let Some(best) = runs.peek() else { return false };
        let least_saving = best.saving * ROUND_ENDS_AT_PERCENT / 100 - ROUND_OVERRUN_BYTES;

        let mut is_taken = vec![false; self.ids.len()];
        let mut chosen = Vec::new();
        while let Some(Run { saving, length, mut starts }) = runs.pop().filter(|run| run.saving >= least_saving) {
            starts.retain(|&start| !is_taken[start..start + length].contains(&true));
            let Some(run) = self.run(length, &starts) else { continue };
            if run.saving < saving {
                runs.push(run);
                continue;
            }
            for &start in &run.starts {
                is_taken[start..start + length].fill(true);
            }
            chosen.push(run);
        }
        self.define(&chosen);
        true
    }

    /// Finds the runs that extend the one of this `length` at `starts`.
    fn find_runs(&self, mut starts: Vec<usize>, length: usize, found: &mut BinaryHeap<Run>) {
        let next = |start: &usize| self.ids[start + length];
        starts.sort_by_key(next);
        for alike in starts.chunk_by(|a, b| next(a) == next(b)) {
            // A run that always follows the same token is found with that token.
            let mut previous = alike.iter().map(|start| start.checked_sub(1).map(|before| self.ids[before]));
            let is_a_tail = length > 1 && previous.all_equal();
            if alike.len() > 1 && next(&alike[0]) != END && length < LONGEST_RUN && !is_a_tail {
                found.extend(self.run(length + 1, alike));
                self.find_runs(alike.to_vec(), length + 1, found);
            }
        }
    }

    /// The run at those `starts` that do not overlap, if a macro for it would save anything.
    fn run(&self, length: usize, starts: &[usize]) -> Option<Run> {
        let mut apart: Vec<usize> = Vec::with_capacity(starts.len());
        for &start in starts {
            if apart.last().is_none_or(|last| last + length <= start) {
                apart.push(start);
            }
        }
        let body = &self.ids[*apart.first()?..][..length];
        let name_bytes = if apart.len() > self.uses_for_a_letter { 1 } else { 2 };
        let saving = self.saving(body, name_bytes, &apart, length);
        (saving > 0 && self.bytes(body) <= LONGEST_BODY_BYTES).then_some(Run { saving, length, starts: apart })
    }

    /// What a macro saves over its `body`, where one or the other takes up `length` tokens at each of `starts`.
    fn saving(&self, body: &[Id], name_bytes: i64, starts: &[usize], length: usize) -> i64 {
        let is_wordlike = |id: Id| self.kinds[id].is_wordlike;
        let body_bytes = self.bytes(body);
        let mut saving = starts.len() as i64 * (body_bytes - name_bytes) - DEFINITION_BYTES - name_bytes - body_bytes;
        // A name needs a blank beside a word, where a symbol needed none.
        for &start in starts {
            saving -= i64::from(start > 0 && is_wordlike(self.ids[start - 1]) && !is_wordlike(body[0]));
            saving -= i64::from(is_wordlike(self.ids[start + length]) && !is_wordlike(body[body.len() - 1]));
        }
        saving
    }

    fn bytes(&self, ids: &[Id]) -> i64 {
        let (mut bytes, mut follows_a_word) = (0, false);
        for &id in ids {
            let kind = &self.kinds[id];
            bytes += kind.bytes + i64::from(follows_a_word && kind.is_wordlike);
            follows_a_word = kind.is_wordlike;
        }
        bytes
    }

    fn define(&mut self, runs: &[Run]) {
        let mut ids = self.ids.iter().copied().map(Some).collect_vec();
        for run in runs {
            let id = self.add_kind(Token::Name(format!("macro{}", self.kinds.len())));
            self.macros.push(id);
            ids.extend(self.ids[run.starts[0]..][..run.length].iter().copied().chain([END]).map(Some));
            for &start in &run.starts {
                ids[start..start + run.length].fill(None);
                ids[start] = Some(id);
            }
        }
        self.ids = ids.into_iter().flatten().collect();
    }

    /// Later macros may have swallowed most uses of an earlier one.
    fn expand_the_useless(&mut self) {
        self.estimate_names();
        let mut starts = vec![Vec::new(); self.kinds.len()];
        for (start, &id) in self.ids.iter().enumerate() {
            starts[id].push(start);
        }
        let (code, bodies) = self.parts();
        let is_useful = |&(id, body): &(Id, &[Id])| self.saving(body, self.kinds[id].bytes, &starts[id], 1) > 0;
        let (useful, useless): (BTreeMap<_, _>, BTreeMap<_, _>) = bodies.into_iter().partition(is_useful);
        let mut ids = Vec::new();
        for part in [code].into_iter().chain(useful.values().copied()) {
            expand(part, &useless, &mut ids);
            ids.push(END);
        }
        (self.macros, self.ids) = (useful.into_keys().collect(), ids);
    }

    /// The code, and each macro's body.
    fn parts(&self) -> (&[Id], BTreeMap<Id, &[Id]>) {
        let mut parts = self.ids.split(|&id| id == END);
        (parts.next().unwrap_or_default(), self.macros.iter().copied().zip(parts).collect())
    }

    fn into_tokens(self) -> Vec<Token> {
        let token = |&id: &Id| self.kinds[id].token.clone();
        let (code, bodies) = self.parts();
        let mut tokens = Vec::new();
        for (name, body) in &bodies {
            tokens.extend([Token::Directive("#define".into()), token(name)]);
            tokens.extend(body.iter().map(token));
            tokens.push(Token::EndOfDirective);
        }
        tokens.extend(code.iter().map(token));
        tokens
    }
}

fn expand(ids: &[Id], bodies: &BTreeMap<Id, &[Id]>, expanded: &mut Vec<Id>) {
    for id in ids {
        match bodies.get(id) {
            Some(body) => expand(body, bodies, expanded),
            None => expanded.push(*id),
        }
    }
}
