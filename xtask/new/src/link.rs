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
mod tests {
    #[test]
    fn a_name_is_the_site_and_the_problem() {
        for (link, name) in [
            ("https://www.luogu.com.cn/problem/P1443", "luogu-p1443"),
            ("https://www.luogu.com.cn/problem/P1443?contestId=7#submit", "luogu-p1443"),
            ("http://poj.org/problem?id=1657&lang=zh-CN", "poj-1657"),
            ("https://cses.fi/problemset/task/1193/", "cses-1193"),
            ("http://ybt.ssoier.cn:8088/problem_show.php?pid=1330", "ybt-1330"),
            ("http://bailian.openjudge.cn/practice/4115/", "openjudge-4115"),
            ("http://cs101.openjudge.cn/2024final/B/", "openjudge-2024final-b"),
            ("https://atcoder.jp/contests/abc246/tasks/abc246_e", "abc246-e"),
            ("https://codeforces.com/contest/1593/problem/D2", "codeforces-1593-d2"),
            ("https://codeforces.com/problemset/problem/1593/D2", "codeforces-1593-d2"),
            ("https://www.hackerrank.com/challenges/red-knight/problem", "hackerrank-red-knight"),
            ("https://acm.hdu.edu.cn/showproblem.php?pid=1372", "hdu-1372"),
            ("https://loj.ac/p/10028", "loj-10028"),
            ("http://192.0.2.7/problem.php?cid=1001&pid=0", "problem-1001-0"),
            ("https://example.org/../../up", "example-up"),
            ("http://noi.openjudge.cn/ch0101/01/", "openjudge-ch0101-01"),
            ("http://noi.openjudge.cn/ch0102/01/", "openjudge-ch0102-01"),
            ("https://vjudge.net/contest/65959#problem/B", "vjudge-65959-b"),
            ("https://codeforces.com/contest/1593/problems", "codeforces-1593-c1"),
            ("https://judge.example.org/index.php?page=show&problem_id=3", "example-3"),
            ("https://loj.ac/contest/12/problem/1", "loj-12-1"),
            ("https://acm.timus.ru/problem.aspx?space=1&num=1298", "timus-1298"),
            ("https://acm.timus.ru/problem.aspx?space=341&num=1", "timus-341-1"),
            ("https://localhost", "localhost"),
        ] {
            assert_eq!(super::name(&link.parse().unwrap(), "C1. Knights"), name);
        }
    }
}
