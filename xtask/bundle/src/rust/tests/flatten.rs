use super::kit::flattened;
use crate::rust::flatten::Kind;

#[track_caller]
fn check(kind: Kind, files: &str, expected: &str) {
    assert_eq!(flattened(kind, files).unwrap().trim(), expected);
}

#[test]
fn a_module_is_indented_but_its_strings_are_not() {
    let files = "//- src/lib.rs\nmod a;\n//- src/a.rs\nconst A: &str = \"1\n2\";\n\nmod b;\n//- src/a/b.rs\nstruct B;";
    check(Kind::Local, files, "mod a {\n\tconst A: &str = \"1\n2\";\n\n\tmod b {\n\t\tstruct B;\n\t}\n}");
}

#[test]
fn each_kind_of_crate_keeps_its_own_share_of_comments() {
    let code = "/// Docs.\n#[must_use]\nfn f() {\n    // Why.\n    g()\n}";
    check(Kind::Solution, &format!("//- src/main.rs\n{code}"), code);
    check(Kind::Local, &format!("//- src/lib.rs\n{code}"), "fn f() {\n\t// Why.\n\tg()\n}");
    check(Kind::Published, &format!("//- src/lib.rs\n{code}"), "fn f() {\n\tg()\n}");
}

#[test]
fn a_condition_keeps_only_what_the_judge_decides() {
    for (condition, expected) in [
        (r#"feature = "on""#, "struct S;"),
        (r#"not(any(test, feature = "off",))"#, "struct S;"),
        (r#"all(unix, feature = "off")"#, ""),
        ("false", ""),
        (r#"any(unix, feature = "off")"#, "#[cfg(any(unix))]\nstruct S;"),
        (r#"not(all(true, target_os = "linux"))"#, "#[cfg(not(all(target_os = \"linux\")))]\nstruct S;"),
    ] {
        check(Kind::Local, &format!("//- src/lib.rs\n#[cfg({condition})]\nstruct S;"), expected);
    }
}

#[test]
fn an_attribute_that_a_macro_requires_stays() {
    let code = "macro_rules! m { (#[$doc:meta] $name:ident) => {} }\nm!(#[doc = \"e\"] E);";
    check(Kind::Published, &format!("//- src/lib.rs\n{code}"), code);
}

#[test]
fn a_folder_of_this_machine_is_refused() {
    let refused = flattened(Kind::Local, "//- src/lib.rs\nconst AT: &str = env!(\"CARGO_MANIFEST_DIR\");");
    assert_eq!(refused.unwrap_err().root_cause().to_string(), "CARGO_MANIFEST_DIR has no value on a judge");
}
