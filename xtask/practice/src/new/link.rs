//! A problem's name from its link: the site, then what tells the problem from the site's others.

use super::name::slug;
use itertools::Itertools;

/// Parts of a host's name that do not name a site, as in `luogu.com.cn`.
const GENERIC_LABELS: [&str; 7] = ["ac", "co", "com", "edu", "gov", "net", "org"];

/// Parts of a path that many problems share.
const GENERIC_SEGMENTS: [&str; 6] = ["description", "problem", "problems", "statement", "task", "tasks"];

/// The keys of a query that may hold a contest's or a problem's number.
const NUMBERING_KEYS: [&str; 6] = ["cid", "cpid", "id", "num", "pid", "problem"];

pub fn name(link: &str) -> String {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let (address, _fragment) = split(address, '#');
    let (address, query) = split(address, '?');
    let (host, path) = split(address, '/');

    let mut problem = numbers_in_query(query);
    if problem.is_empty() {
        problem = end_of_path(path);
    }
    match site(host) {
        // Its tasks are named for their contests, as in abc246_e.
        "atcoder" => slug(&problem),
        "ssoier" => slug(&format!("ybt-{problem}")),
        site => slug(&format!("{site}-{problem}")),
    }
}

fn split(text: &str, separator: char) -> (&str, &str) {
    text.split_once(separator).unwrap_or((text, ""))
}

fn site(host: &str) -> &str {
    let (host, _port) = split(host, ':');
    let Some((below_top_level, _)) = host.rsplit_once('.') else { return host };
    let site = below_top_level.rsplit('.').find(|label| !GENERIC_LABELS.contains(label));
    // A school's judge may have only a numeric address.
    site.filter(|site| site.parse::<u8>().is_err()).unwrap_or("problem")
}

fn numbers_in_query(query: &str) -> String {
    let pairs = query.split('&').map(|pair| split(pair, '='));
    pairs.filter(|(key, _)| NUMBERING_KEYS.contains(key)).map(|(_, value)| value).join("-")
}

fn end_of_path(path: &str) -> String {
    let mut segments = path.rsplit('/').filter(|segment| !segment.is_empty() && !GENERIC_SEGMENTS.contains(segment));
    let last = segments.next().unwrap_or_default();
    // An index such as A or C2 means nothing without its contest.
    let is_index = last.len() <= 2 && last.starts_with(|first: char| first.is_ascii_alphabetic());
    match segments.next() {
        Some(contest) if is_index => format!("{contest}-{last}"),
        _ => last.into(),
    }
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
            ("https://", "problem"),
        ] {
            assert_eq!(super::name(link), name);
        }
    }
}
