use crate::client::{HOST, ask, get, post};
use crate::{lenient, quick, serve};
use std::fs;
use std::path::{Path, PathBuf};

const PAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/pages");

fn files(path: PathBuf) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(&path) else { return vec![path] };
    entries.flat_map(|entry| files(entry.unwrap().path())).collect()
}

#[test]
fn the_root_is_the_index_under_a_strict_policy_whatever_the_query() {
    let server = serve(lenient());
    for path in ["/", "/index.html", "/?puzzle=%7B%22a%22/..%zz"] {
        let answer = get(&server, path);
        assert_eq!(answer.body, fs::read_to_string(Path::new(PAGES).join("index.html")).unwrap());
        assert!(answer.header("content-security-policy").starts_with("default-src 'self';"));
        assert_eq!(answer.header("x-content-type-options"), "nosniff");
        assert_eq!(answer.header("cache-control"), "no-cache");
    }
}

#[test]
fn every_page_has_the_type_that_browsers_insist_on() {
    let server = serve(lenient());
    for file in files(PAGES.into()) {
        let kind = match file.extension().and_then(|extension| extension.to_str()) {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("webmanifest") => "application/manifest+json",
            _ => continue,
        };
        let path = file.to_str().unwrap()[PAGES.len()..].replace('\\', "/");
        assert_eq!(get(&server, &path).header("content-type"), kind, "{path}");
    }
}

#[test]
fn a_page_that_the_browser_has_is_not_sent_again() {
    let server = serve(lenient());
    let known = format!("If-None-Match: {}", get(&server, "/").header("etag"));
    let answer = ask(&server, "GET /", &[HOST, &known], "");
    assert_eq!((answer.status, &*answer.body), (304, ""));
    assert_eq!(ask(&server, "GET /", &[HOST, "If-None-Match: \"older\""], "").status, 200);
}

#[test]
fn nothing_outside_the_pages_is_served() {
    let server = serve(lenient());
    let absolute = concat!("/", env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    for path in ["/missing.js", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/./index.html", absolute] {
        get(&server, path).assert_error(404);
    }
}

#[test]
fn every_route_of_the_api_is_served() {
    let server = serve(lenient());
    for route in ninefold_api::routes() {
        ask(&server, &format!("POST /{route}"), &[HOST], "[]").assert_error(400);
    }
}

#[test]
fn wrong_addresses_and_methods_get_json_errors() {
    let server = serve(lenient());
    let unknown = post(&server, "slove", quick());
    unknown.assert_error(404);
    assert!(unknown.body.contains("solve, check"));
    for (line, allowed) in
        [("GET /api/v1/solve", "POST"), ("POST /", "GET,HEAD"), ("PUT /api/v1/openapi.json", "GET,HEAD")]
    {
        let answer = ask(&server, line, &[HOST], "");
        answer.assert_error(405);
        assert_eq!(answer.header("allow"), allowed);
    }
}

#[test]
fn each_request_draws_its_own_seed() {
    let server = serve(lenient());
    let seed = || post(&server, "generate", r#"{"size":4}"#).json()["seed"].as_u64().unwrap();
    assert_ne!(seed(), seed());
}
