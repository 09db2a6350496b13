use super::listener::{status, Listener, EXTENSION};
use serde_json::{json, Value};
use std::io::Read;
use std::net::Shutdown;
use test_support::Sandbox;
use toml_edit::DocumentMut;

/// A page as the extension sends it, with `changes` made.
fn page(changes: Value) -> Value {
    let mut page = json!({
        "name": "1330:最少步数",
        "group": "一本通",
        "url": "http://ybt.ssoier.cn:8088/problem_show.php?pid=1330",
        "timeLimit": 1500,
        "memoryLimit": 65,
        "tests": [{"input": "1 2\nAB\n", "output": "1\n"}],
        "input": {"type": "stdin"},
        "output": {"type": "stdout"},
        "testType": "single",
        "languages": {"java": {"mainClass": "Main"}},
        "batch": {"id": "one", "size": 1},
    });
    for (key, value) in changes.as_object().unwrap() {
        page[key] = value.clone();
    }
    page
}

fn package_table(sandbox: &Sandbox, name: &str) -> toml_edit::Item {
    let manifest: DocumentMut = sandbox.read(&format!("crates/{name}/Cargo.toml")).parse().unwrap();
    manifest["package"].clone()
}

/// The crates that `new` added.
fn problems(sandbox: &Sandbox) -> Vec<String> {
    let mut names = sandbox.entries("crates");
    names.retain(|name| name != "placeholder");
    names
}

#[test]
fn one_click_makes_a_problem_named_for_its_link() {
    let sandbox = Sandbox::workspace();
    let listener = Listener::on_a_free_port(&sandbox, &[]);
    assert_eq!(listener.post(&page(json!({}))), 200);
    let outcome = listener.wait().passes().says("click the green plus").says("cargo xtask test ybt-1330");
    outcome.says("with 1 sample. Its limits are 1.5 s, 65 MB").never_says("Put the judge's limits");

    assert_eq!(sandbox.read("tests/ybt-1330/sample.in"), "1 2\nAB\n");
    assert_eq!(sandbox.read("tests/ybt-1330/sample.out"), "1\n");
    assert!(sandbox.read("crates/ybt-1330/Cargo.toml").contains("seconds = 1.5\nmegabytes = 65\n"));
    for file in ["Cargo.toml", "README.md", "src/main.rs"] {
        let text = sandbox.read(&format!("crates/ybt-1330/{file}"));
        assert!(text.contains("1330:最少步数") && text.contains("problem_show.php?pid=1330"), "{text}");
    }
}

#[test]
fn without_a_port_it_takes_a_free_one_of_the_extensions() {
    let sandbox = Sandbox::workspace();
    let (first, second) = (Listener::start(&sandbox, &[]), Listener::start(&sandbox, &[]));
    assert_ne!(first.port, second.port);
    for port in [first.port, second.port] {
        assert!([1327, 4244, 6174, 10042, 10043, 10045, 27121].contains(&port));
    }
    sandbox.run(&["new", "--listen", "--port", &first.port.to_string()]).fails().says("cannot listen on port");
}

#[test]
fn a_taken_name_overwrites_nothing() {
    let sandbox = Sandbox::workspace();
    sandbox.write("tests/ybt-1330/sample.in", "mine");
    let listener = Listener::on_a_free_port(&sandbox, &[]);
    assert_eq!(listener.post(&page(json!({}))), 200);
    listener.wait().passes();
    sandbox.run(&["new", "ybt-1330", "--listen", "--port", "0"]).fails().says("that name is taken");
    assert_eq!(sandbox.read("tests/ybt-1330/sample.in"), "mine");
    assert_eq!(problems(&sandbox), ["ybt-1330-2"]);
}

#[test]
fn only_the_same_problem_sent_twice_is_refused() {
    let own_project = Sandbox::with(&[("Cargo.toml", "[package]\nname = 'mine'"), ("src/lib.rs", "")]);
    for sandbox in [Sandbox::workspace(), own_project] {
        let listener = Listener::on_a_free_port(&sandbox, &[]);
        let pages = [("Horse", "/x/horse"), ("Horse", "/y/horse"), ("Camel", "/x/horse"), ("Horse", "/y/horse")];
        let statuses = pages.map(|(title, path)| {
            let url = format!("https://judge.example{path}");
            listener.post(&page(json!({"name": title, "url": url, "batch": {"id": "four", "size": 4}})))
        });
        assert_eq!(statuses, [200, 200, 200, 422]);
        listener.wait().fails().says("it is here already, as judge-horse-2.");
        assert_eq!(sandbox.entries("tests").iter().filter(|name| name.starts_with("judge-horse")).count(), 3);
    }
}

#[test]
fn a_contest_makes_each_problem_that_it_can() {
    for (arguments, names) in [(&[][..], ["abc246-a", "abc246-c"]), (&["round"], ["round-1", "round-3"])] {
        let sandbox = Sandbox::workspace();
        let listener = Listener::on_a_free_port(&sandbox, arguments);
        let statuses = ["a", "b", "c"].map(|index| {
            listener.post(&page(json!({
                "name": format!("Task {index}"),
                "url": format!("https://atcoder.jp/contests/abc246/tasks/abc246_{index}"),
                "interactive": index == "b",
                "timeLimit": 0,
                "memoryLimit": null,
                "tests": [{"input": "1\n", "output": "2\n"}, {"input": index, "output": ""}],
                "batch": {"id": "contest", "size": 3},
            })))
        });
        assert_eq!(statuses, [200, 422, 200]);
        listener.wait().fails().says(r#"Refused "Task b": it is interactive"#).says("which has 1 s, 256 MB");
        assert_eq!(problems(&sandbox), names);
        assert_eq!(sandbox.read(&format!("tests/{}/sample-2.in", names[1])), "c\n");
    }
}

#[test]
fn bad_requests_are_refused_and_it_goes_on_waiting() {
    let sandbox = Sandbox::workspace();
    let listener = Listener::on_a_free_port(&sandbox, &[]);
    let mut silent = listener.send("");

    let good = page(json!({})).to_string();
    for origin in ["https://example.org", "http://localhost:8000", "null", "https://chrome-extension.example"] {
        assert_eq!(listener.post_from(origin, &good), 403, "{origin}");
    }
    let no_problems = page(json!({"batch": {"id": "none", "size": 0}})).to_string();
    for body in ["", "{", "{}", "[]", &"[".repeat(10_000), &no_problems] {
        assert_eq!(listener.post_from(EXTENSION, body), 400);
    }
    assert_eq!(listener.post_from(EXTENSION, &(good.clone() + &" ".repeat(16 << 20))), 413);
    assert_eq!(status(listener.send("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")), 405);
    assert_eq!(status(listener.send("\u{1B}[2J\r\n\r\n")), 400);
    let cut_short = listener.send(post_without_origin(&good).trim_end_matches('}'));
    cut_short.shutdown(Shutdown::Write).unwrap();
    assert_eq!(status(cut_short), 500);
    // The body of a refused request is never taken for a request of its own.
    assert_eq!(listener.post_from("https://example.org", &post_without_origin(&good)), 403);
    silent.read_to_end(&mut Vec::new()).expect("a silent connection should be closed");
    assert!(problems(&sandbox).is_empty());

    // A request without an Origin is not a browser's, and one that has stalled does not hold it up.
    let _stalled = listener.send(post_without_origin(&good).trim_end_matches('}'));
    assert_eq!(status(listener.send(post_without_origin(&good))), 200);
    let ending = listener.wait().passes().says(r#"the web page "https://example.org""#).says("its JSON is not");
    ending.says("over 16 MB").says("it broke off");
}

fn post_without_origin(body: &str) -> String {
    format!("POST / HTTP/1.1\r\nHost: localhost\r\ncontent-length: {}\r\n\r\n{body}", body.len())
}

#[test]
fn text_from_the_page_stays_text() {
    let sandbox = Sandbox::workspace();
    let listener = Listener::on_a_free_port(&sandbox, &["quoted"]);
    // Windows allows no `"` in a file's name.
    let file = if cfg!(windows) { "{heading}); it's.in" } else { r#"{heading}"); it's.in"# };
    let quoted = page(json!({
        "name": "\"\"\"\n[lib]\r\ncompile_error!(\"\"); {name} {run} <b> \\ \u{1B}[2J \u{202E}",
        "url": "https://example.org/a>\ncompile_error!(\"\");",
        "input": {"type": "file", "fileName": file},
        "output": {"type": "file", "fileName": "马.out"},
    }));
    assert_eq!(listener.post(&quoted), 200);
    let title = r#"""" [lib] compile_error!(""); {name} {run} <b> \ \u{1b}[2J \u{202e}"#;
    listener.wait().passes().says(title).never_says("\u{1B}");

    let package = package_table(&sandbox, "quoted");
    assert_eq!(package["description"].as_str(), Some(title));
    assert_eq!(package["homepage"].as_str(), Some("https://example.org/a%3Ecompile_error!(%22%22);"));
    assert_eq!(package["metadata"]["judge"]["input-file"].as_str(), Some(file));
    assert!(sandbox.read("crates/quoted/README.md").contains(r"{name} {run} \<b\>"));
    let source = sandbox.read("crates/quoted/src/main.rs");
    assert!(source.contains(&format!(r#"run_with_files({file:?}, "马.out", |input"#)), "{source}");
    // The title and the link stay in their comment.
    assert!(source.lines().all(|line| line.starts_with("//!") || !line.contains("compile_error")), "{source}");
}

#[test]
fn a_named_file_cannot_be_a_path() {
    let sandbox = Sandbox::workspace();
    let listener = Listener::on_a_free_port(&sandbox, &["paths"]);
    let files = ["../up.out", "/root.out", r"a\b", "C:drive", "..", "", "line\nbreak"];
    for file in files {
        let batch = json!({"id": "paths", "size": files.len()});
        assert_eq!(listener.post(&page(json!({"output": {"type": "file", "fileName": file}, "batch": batch}))), 422);
    }
    listener.wait().fails().says(r#"the file "../up.out": expected a file's bare name"#);
    assert!(problems(&sandbox).is_empty());
}
