//! Rules about the project's own files.

use std::fs::read_dir;
use std::path::{Path, PathBuf};

const MODULE_ORDER: [&str; 14] = [
    "error",
    "num",
    "shape",
    "rounding",
    "collide",
    "time",
    "scene",
    "mover",
    "grid",
    "character",
    "crowd",
    "broadphase",
    "spin",
    "interop",
];

/// Every path here is from the project's root. Tests run one folder below that.
fn from_root(path: impl AsRef<Path>) -> PathBuf {
    Path::new("..").join(path)
}

fn read_to_string(path: impl AsRef<Path>) -> std::io::Result<String> {
    std::fs::read_to_string(from_root(path))
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match read_dir(from_root(path)) {
        Ok(entries) => entries.flat_map(|entry| files_under(&path.join(entry.unwrap().file_name()))).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn modules_import_only_from_those_before_them() {
    let rank = |name: &str| MODULE_ORDER.iter().position(|module| *module == name);
    let is_module = |file: &&PathBuf| file.extension().is_some_and(|kind| kind == "rs") && !file.ends_with("lib.rs");
    for file in files_under(Path::new("src")).iter().filter(is_module) {
        let module = file.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs");
        let own = rank(module).unwrap_or_else(|| panic!("{module} has no place in the order"));
        let source = read_to_string(file).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        for path in code.flat_map(|line| line.split("crate::").skip(1)) {
            let name = path.split(|letter: char| !letter.is_alphabetic()).next().unwrap();
            assert!(rank(name).is_some_and(|other| other <= own), "{} imports {name}", file.display());
        }
    }
}

#[test]
fn every_rust_snippet_in_the_docs_is_run() {
    let doctests = read_to_string("tests/support/pages.rs").unwrap();
    let pages = files_under(Path::new("docs")).into_iter().chain(["README.md".into()]);
    // `.ci/targets starters` applies each of the tutorial's snippets to a starter, and plays the result.
    let pages = pages.filter(|page| !page.ends_with("tutorial.md"));
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let is_doctest = doctests.contains(&format!("{}\")", page.file_name().unwrap().display()));
        assert!(is_doctest || !read_to_string(&page).unwrap().contains("```rust"), "{}", page.display());
    }
}

fn sources_under(folder: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let files = files_under(Path::new(folder)).into_iter();
    files.filter(|file| file.extension().is_some_and(|kind| kind == "rs")).map(|file| {
        let source = read_to_string(&file).unwrap();
        (file, source)
    })
}

#[test]
fn only_their_own_files_ask_about_optional_modules_and_the_processor() {
    for (file, source) in sources_under("src") {
        let code = source.split("mod tests").next().unwrap();
        let conditions: Vec<_> = code.lines().filter(|line| line.contains("cfg") && !line.contains("test")).collect();
        let asks = |word: &str| conditions.iter().any(|line| line.contains(word));
        let is_glue = file.ends_with("lib.rs") || file.starts_with("src/interop");
        assert!(is_glue || !(asks("\"spin\"") || asks("\"broadphase\"")), "{}", file.display());
        assert!(file.ends_with("processor.rs") || !asks("target_"), "{}", file.display());
    }
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let starters = read_dir(from_root("examples/starters")).unwrap();
    let starters =
        starters.map(|entry| Path::new("examples/starters").join(entry.unwrap().file_name()).join("README.md"));
    let others = ["README.md", "CHANGELOG.md", "benches/README.md"].map(PathBuf::from);
    let files = files_under(Path::new("docs")).into_iter().chain(others).chain(starters);
    files.filter(|file| file.extension().is_some_and(|kind| kind == "md")).map(|file| {
        let text = read_to_string(&file).unwrap();
        (file, text)
    })
}

/// The lines of a page that are outside its blocks of code.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").step_by(2).flat_map(str::lines)
}

fn anchor_of(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    words.replace(' ', "-").replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
}

#[test]
fn every_link_in_the_docs_leads_to_a_file_and_a_heading() {
    let mut checked = 0;
    for (page, text) in pages() {
        let links = prose(&text).flat_map(|line| line.split("](").skip(1)).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            assert!(from_root(&target).exists(), "{} links to {link}", page.display());
            if !anchor.is_empty() {
                let text = read_to_string(&target).unwrap();
                let is_there = prose(&text).any(|line| line.starts_with('#') && anchor_of(line) == anchor);
                assert!(is_there, "{} links to {link}", page.display());
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn the_readme_links_to_every_page() {
    let readme = read_to_string("README.md").unwrap();
    for (page, _) in pages().filter(|(page, _)| page.starts_with("docs")) {
        assert!(readme.contains(&format!("]({})", page.display())), "{}", page.display());
    }
}
