//! A problem's name from its link: the site, then what tells the problem from the site's others.

use super::name::slug;
use itertools::Itertools;
use url::Url;

/// Parts of a host's name that do not name a site, as in `luogu.com.cn`.
const GENERIC_LABELS: [&str; 7] = ["ac", "co", "com", "edu", "gov", "net", "org"];

/// Parts of a path that many problems share.
const GENERIC_SEGMENTS: [&str; 7] = ["description", "p", "problem", "problems", "statement", "task", "tasks"];

/// The keys of a query that may hold a contest's or a problem's number, besides those that end in `_id`.
const NUMBERING_KEYS: [&str; 6] = ["cid", "cpid", "id", "num", "pid", "problem"];

pub fn name(link: &Url, title: &str) -> String {
    let mut problem = numbers_in_query(link);
    if problem.is_empty() {
        problem = end_of_path(link, title);
    }
    match site(link) {
        // Its tasks are named for their contests, as in abc246_e.
        "atcoder" => slug(&problem),
        "ssoier" => slug(&format!("ybt-{problem}")),
        site => slug(&format!("{site}-{problem}")),
    }
}

/// A school's judge may have only a numeric address.
fn site(link: &Url) -> &str {
    let Some(domain) = link.domain() else { return "problem" };
    let Some((below_top_level, _)) = domain.rsplit_once('.') else { return domain };
    below_top_level.rsplit('.').find(|label| !GENERIC_LABELS.contains(label)).unwrap_or("problem")
}

fn numbers_in_query(link: &Url) -> String {
    let is_numbering = |key: &str| NUMBERING_KEYS.contains(&key) || key.ends_with("_id");
    let numbers = link.query_pairs().filter(|(key, _)| is_numbering(key)).map(|(_, value)| value).collect_vec();
    match &numbers[..] {
        // Its contest is under some other key.
        [index] if is_index(index) && link.query_pairs().count() == 2 => {
            let is_number = |value: &str| value.parse::<u64>().is_ok();
            link.query_pairs().map(|(_, value)| value).filter(|value| is_number(value) || value == index).join("-")
        }
        _ => numbers.join("-"),
    }
}

fn end_of_path(link: &Url, title: &str) -> String {
    let mut segments = link.path().split('/').filter(|segment| !segment.is_empty()).collect_vec();
    // One page with all of a contest's problems, whose titles start with their indexes.
    if segments.last() == Some(&"problems") {
        segments.extend(title.split([' ', '.']).next().filter(|word| is_index(word)));
    }
    // A site that is one page keeps its path here.
    if let Some(route) = link.fragment().filter(|fragment| fragment.contains('/')) {
        segments.extend(route.split('/'));
    }
    segments.retain(|segment| !segment.is_empty() && !GENERIC_SEGMENTS.contains(segment));
    match segments[..] {
        [.., contest, index] if is_index(index) => format!("{contest}-{index}"),
        [.., last] => last.into(),
        [] => String::new(),
    }
}

/// Such as A, C2 or 01, which means nothing without its contest.
fn is_index(word: &str) -> bool {
    word.len() <= 2
}

#[cfg(test)]
mod tests;
