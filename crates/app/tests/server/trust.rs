use crate::client::{HOST, ask};
use crate::{lenient, quick, serve};

#[test]
fn only_its_own_names_are_taken_as_the_host() {
    let server = serve(lenient());
    let solve = |host: &str| ask(&server, "POST /api/v1/solve", &[&format!("Host: {host}")], quick());
    for host in ["localhost", "LOCALHOST:8000", "127.0.0.1:9981", "[::1]:9981", "own.test:9981"] {
        assert_eq!(solve(host).status, 200, "{host}");
    }
    for host in [
        "other.test",
        "localhost.other.test",
        "127.0.0.1.other.test",
        "a@localhost",
        "0.0.0.0",
        "192.0.2.1",
        "",
    ] {
        solve(host).assert_error(403);
    }
    ask(&server, "GET /", &["Host: other.test"], "").assert_error(403);
    ask(&server, "GET /", &[], "").assert_error(400);
}

#[test]
fn pages_of_other_sites_may_link_but_not_call() {
    let server = serve(lenient());
    let solve = |header| ask(&server, "POST /api/v1/solve", &[HOST, header], quick());
    for header in [
        "Origin: http://other.test",
        "Origin: http://localhost:8000",
        "Origin: null",
        "Sec-Fetch-Site: cross-site",
        "Sec-Fetch-Site: same-site",
    ] {
        solve(header).assert_error(403);
        assert_eq!(ask(&server, "GET /api/v1/openapi.json", &[HOST, header], "").status, 200);
    }
    for header in [
        "Origin: http://localhost",
        "Sec-Fetch-Site: same-origin",
        "Content-Type: application/x-www-form-urlencoded",
    ] {
        assert_eq!(solve(header).status, 200, "{header}");
    }
}
