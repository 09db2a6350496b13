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
