use crate::client::{Answer, HANG, HOST, post, request, send};
use crate::{lenient, quick, serve};
use ninefold_api::LONGEST_REQUEST;
use ninefold_app::{Limits, Server};
use serde_json::{Value, json};
use std::io::Read;
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc;
use std::time::{Duration, Instant};

const MOMENT: Duration = Duration::from_millis(20);

/// A count that only a time limit or a cancel ends.
fn endless(timeout: Option<f64>) -> Value {
    json!({ "puzzle": ".".repeat(81), "limit": u64::MAX, "timeout": timeout })
}

fn start_endless(server: &Server) -> TcpStream {
    send(server, &request("POST /api/v1/count", &[HOST], endless(None)))
}

#[test]
fn a_body_may_have_the_longest_length_and_no_more() {
    let (server, body) = (serve(lenient()), quick().to_string());
    let padded = |length: usize| format!("{body}{}", " ".repeat(length - body.len()));
    assert_eq!(post(&server, "solve", padded(LONGEST_REQUEST)).status, 200);
    let long = padded(LONGEST_REQUEST + 1);
    post(&server, "solve", &long).assert_error(413);
    let head =
        format!("POST /api/v1/solve HTTP/1.1\r\n{HOST}\r\nConnection: close\r\nTransfer-Encoding: chunked");
    Answer::from(&send(&server, &format!("{head}\r\n\r\n{:x}\r\n{long}\r\n0\r\n\r\n", long.len())))
        .assert_error(413);
}

#[test]
fn work_ends_at_the_time_limit_though_the_request_asks_for_more() {
    let server = serve(Limits { timeout: MOMENT, ..lenient() });
    assert_eq!(post(&server, "count", endless(Some(3600.0))).json(), json!({ "status": "timeout" }));
}

#[test]
fn a_client_that_stalls_is_sent_away() {
    // Headers that are sent at once must arrive within this, on a busy machine too.
    let server = serve(Limits { patience: Duration::from_secs(2), ..lenient() });
    let whole = request("POST /api/v1/solve", &[HOST], quick());
    let [silent, in_headers, in_body] =
        [0, 30, whole.len() - 1].map(|length| send(&server, &whole[..length]));
    Answer::from(&in_body).assert_error(408);
    for mut stream in [silent, in_headers] {
        stream.read_to_end(&mut Vec::new()).expect("the server closes the connection");
    }
}

#[test]
fn a_connection_beyond_the_limit_waits_for_another_to_close() {
    let server = serve(Limits { connections: 1, ..lenient() });
    let first = send(&server, "");
    let second = send(&server, &request("POST /api/v1/solve", &[HOST], quick()));
    second.set_read_timeout(Some(10 * MOMENT)).unwrap();
    assert!(second.peek(&mut [0]).is_err());
    drop(first);
    second.set_read_timeout(Some(HANG)).unwrap();
    assert_eq!(Answer::from(&second).status, 200);
}

#[test]
fn endless_requests_do_not_block_quick_ones() {
    let server = serve(Limits { short_jobs: 1, long_jobs: 16, slice: MOMENT, ..lenient() });
    let _endless: Vec<TcpStream> = (0..6).map(|_| start_endless(&server)).collect();
    for _ in 0..10 {
        assert_eq!(post(&server, "solve", quick()).json()["status"], "unique");
    }
}

#[test]
fn one_long_request_too_many_is_refused_until_a_client_leaves() {
    let server = serve(Limits { long_jobs: 1, slice: MOMENT, ..lenient() });
    let streams = [start_endless(&server), start_endless(&server)];
    let (sender, answered) = mpsc::channel();
    for (index, stream) in streams.iter().enumerate() {
        let (stream, sender) = (stream.try_clone().unwrap(), sender.clone());
        std::thread::spawn(move || stream.peek(&mut [0]).is_ok() && sender.send(index).is_ok());
    }
    let refused = answered.recv_timeout(HANG).unwrap();
    let answer = Answer::from(&streams[refused]);
    answer.assert_error(503);
    assert_eq!(answer.header("retry-after"), "1");

    let eventually_answers = |command, body: Value| {
        let start = Instant::now();
        while post(&server, command, &body).status != 200 {
            assert!(start.elapsed() < HANG, "{command} is never answered");
        }
    };
    eventually_answers("solve", quick());
    // Only a cancel can free the place, since the time limit is an hour.
    streams[1 - refused].shutdown(Shutdown::Both).unwrap();
    eventually_answers("count", endless(Some(1.0)));
}
