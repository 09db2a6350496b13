//! How much an agreement proves. Programs agree all too easily on one input, or if neither prints anything.

use board_run::output::count;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Default)]
pub struct Coverage {
    cases: usize,
    input_hashes: HashSet<u64>,
    has_seen_an_answer: bool,
}

impl Coverage {
    pub fn add(&mut self, input: &[u8], answer: &[u8]) {
        let mut hasher = DefaultHasher::new();
        input.hash(&mut hasher);
        self.input_hashes.insert(hasher.finish());
        self.cases += 1;
        self.has_seen_an_answer |= !answer.trim_ascii().is_empty();
    }

    pub fn doubts(&self) -> Vec<String> {
        let mut doubts = Vec::new();
        let different = self.input_hashes.len();
        if 2 * different <= self.cases {
            let inputs = count(different, "different input");
            doubts.push(format!("But the generator made only {inputs}. Check that it uses its seed."));
        }
        if !self.has_seen_an_answer {
            doubts.push("But every answer was empty. Name any files with --input-file and --output-file.".into());
        }
        doubts
    }
}
