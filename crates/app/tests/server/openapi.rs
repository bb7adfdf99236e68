//! Keeps `openapi.json` in step with the API.

use crate::client::{get, post};
use crate::{PROPER, lenient, schema, serve};
use ninefold_app::Server;
use serde_json::{Value, json};
use std::collections::BTreeSet;

struct Described {
    server: Server,
    document: Value,
}

impl Described {
    fn new() -> Self {
        let server = serve(lenient());
        Self { document: get(&server, "/api/v1/openapi.json").json(), server }
    }

    fn operation(&self, command: &str) -> &Value {
        &self.document["paths"][format!("/api/v1/{command}")]["post"]
    }

    fn body(&self, command: &str) -> &Value {
        &self.operation(command)["requestBody"]["content"]["application/json"]
    }

    /// The answer, once it and the request are known to be as described.
    fn call(&self, command: &str, request: &Value) -> Value {
        let answer = post(&self.server, command, request);
        let status = if answer.status == 200 { "200" } else { "4XX" };
        let response = schema::resolved(&self.document, &self.operation(command)["responses"][status]);
        let answer = answer.json();
        for (described, value) in
            [(self.body(command), request), (&response["content"]["application/json"], &answer)]
        {
            assert_eq!(
                schema::check(&self.document, &described["schema"], value),
                Ok(()),
                "{command} {request}"
            );
        }
        answer
    }

    /// The names that an error's help or message lists after these words.
    fn listed(&self, command: &str, request: &Value, key: &str, after: &str) -> BTreeSet<String> {
        let answer = post(&self.server, command, request).json();
        answer[key]
            .as_str()
            .unwrap()
            .split_once(after)
            .expect(after)
            .1
            .split(", ")
            .map(str::to_owned)
            .collect()
    }
}

fn commands() -> impl Iterator<Item = &'static str> {
    ninefold_api::routes().filter_map(|route| route.strip_prefix("api/v1/"))
}

fn keys(object: &Value) -> BTreeSet<String> {
    object.as_object().unwrap().keys().cloned().collect()
}

#[test]
fn it_has_exactly_the_public_commands_and_their_options() {
    let api = Described::new();
    assert_eq!(
        keys(&api.document["paths"]),
        commands().map(|command| format!("/api/v1/{command}")).collect()
    );
    for command in commands() {
        let mut request = api.body(command)["example"].clone();
        assert_ne!(api.call(command, &request)["status"], "error");
        request["unknown"] = true.into();
        let options = api.listed(command, &request, "help", "it has ");
        assert_eq!(keys(&api.body(command)["schema"]["properties"]), options, "{command}");
    }
}

#[test]
fn it_has_every_name_of_a_format_variant_and_symmetry() {
    let api = Described::new();
    for (name, command, request) in [
        ("Format", "solve", json!({ "puzzle": PROPER, "from": "?" })),
        ("Variant", "generate", json!({ "variant": "?" })),
        ("Symmetry", "generate", json!({ "symmetry": "?" })),
    ] {
        let described = serde_json::from_value(api.document["components"]["schemas"][name]["enum"].clone());
        assert_eq!(api.listed(command, &request, "message", "one of "), described.unwrap());
    }
}

#[test]
fn answers_are_as_described() {
    let api = Described::new();
    let solved = api.call("solve", &json!({ "puzzle": PROPER }))["solution"].clone();
    let killer = api.call("generate", &json!({ "variant": ["killer", "x"], "box": [2, 3], "seed": 1 }));
    let puzzles = [
        json!(PROPER),
        json!(PROPER.replacen("53", "55", 1)),
        json!(".".repeat(16)),
        json!(PROPER[1..]),
        json!({ "givens": PROPER, "entries": format!("..1{}", ".".repeat(78)) }),
        json!({ "size": 4, "cages": [{ "sum": 3, "cells": ["r1c1", "r1c2"] }, { "sum": 4, "cells": ["r1c3", "r1c4"] }] }),
        json!({ "givens": killer["givens"], "cages": killer["cages"], "rules": killer["rules"] }),
        solved,
    ];
    let options = [
        ("count", json!({ "list": true, "limit": 1 })),
        ("convert", json!({ "to": "grid" })),
        ("hint", json!({ "all": true, "nudge": true })),
        ("hint", json!({ "cell": "r1c3", "without": ["uniqueness"] })),
        ("rate", json!({ "level_only": true })),
    ];
    let on_puzzles = commands().filter(|command| api.body(command)["example"].get("puzzle").is_some());
    let plain = on_puzzles.flat_map(|command| [(command, json!({})), (command, json!({ "timeout": 1e-9 }))]);
    for (command, mut request) in plain.chain(options) {
        for puzzle in &puzzles {
            request["puzzle"] = puzzle.clone();
            api.call(command, &request);
        }
    }
    api.call("techniques", &json!({}));
    api.call("generate", &json!({ "variant": "jigsaw", "size": 5, "count": 2, "seed": 1 }));
    api.call("generate", &json!({ "variant": "samurai", "level": "easy", "seed": 1 }));
    assert_eq!(
        api.call("generate", &json!({ "clues": 17, "minimal": true, "attempts": 1, "seed": 1 }))["status"],
        "timeout"
    );
}
