//! HTTP by hand, since the tests send what a client library would refuse to.

use ninefold_app::Server;
use serde_json::Value;
use std::fmt::Display;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

/// This only turns a hang into a failure.
pub const HANG: Duration = Duration::from_secs(120);
pub const HOST: &str = "Host: localhost";

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Answer {
    pub fn from(mut stream: &TcpStream) -> Self {
        let mut bytes = Vec::new();
        // A server that refuses a request unread may reset the connection after its answer.
        let ended = stream.read_to_end(&mut bytes);
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap_or_else(|| panic!("no answer: {ended:?}"));
        Self { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    pub fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or("")
    }

    pub fn json(&self) -> Value {
        assert_eq!(self.header("content-type"), "application/json");
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    pub fn assert_error(&self, status: u16) {
        assert_eq!(self.status, status, "{self:?}");
        assert_eq!(self.json()["status"], "error");
        assert!(self.json()["message"].is_string());
    }
}

pub fn send(server: &Server, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(HANG)).unwrap();
    // The server may answer and close before it has read all.
    let _ = stream.write_all(text.as_bytes());
    stream
}

pub fn request(line: &str, headers: &[&str], body: impl Display) -> String {
    let (body, headers) = (body.to_string(), headers.iter().map(|header| format!("{header}\r\n")));
    let (length, headers) = (body.len(), headers.collect::<String>());
    format!("{line} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}")
}

pub fn ask(server: &Server, line: &str, headers: &[&str], body: impl Display) -> Answer {
    Answer::from(&send(server, &request(line, headers, body)))
}

pub fn get(server: &Server, path: &str) -> Answer {
    ask(server, &format!("GET {path}"), &[HOST], "")
}

pub fn post(server: &Server, command: &str, body: impl Display) -> Answer {
    ask(server, &format!("POST /api/v1/{command}"), &[HOST], body)
}
