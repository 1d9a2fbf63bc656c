//! A client of the routes under `/api` that shares no code with the game's own.

use polyfall::{Mode, Session, Setup};
use serde_json::{Value, json};

use crate::{Server, TIMEOUT};

/// The response, or the API's error. The error has no `cause` if the server is unreachable.
pub type Answer = Result<Value, Value>;

pub fn ask(address: &str, request: &str, secret: &str, body: &str) -> Answer {
    let (method, path) = request.split_once(' ').unwrap();
    let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
    let agent = config.timeout_global(Some(TIMEOUT)).build().new_agent();
    let head = ureq::http::Request::builder().method(method).uri(format!("http://{address}{path}"));
    let head = head.header("authorization", format!("Bearer {secret}"));
    let sent = if body.is_empty() {
        agent.run(head.body(()).unwrap())
    } else {
        agent.run(head.body(body).unwrap())
    };
    let mut answer = sent.map_err(|error| json!(error.to_string()))?;
    let text = answer
        .body_mut()
        .with_config()
        .read_to_string()
        .map_err(|error| json!(error.to_string()))?;
    let value = text.parse().unwrap_or(Value::String(text));
    if answer.status() == 200 { Ok(value) } else { Err(value) }
}

#[derive(Clone)]
pub struct Player {
    pub address: String,
    pub name: String,
    pub secret: String,
}

impl Server {
    pub fn api(&self, path: &str) -> Value {
        ask(&self.address, &format!("GET {path}"), "", "").unwrap()
    }

    pub fn claim(&self, name: &str) -> Player {
        let secret = format!(
            "the-secret-of-{:0>20}",
            name.bytes().fold(0, |sum: u64, byte| (sum * 131 + u64::from(byte)) % (1 << 50))
        );
        let player = Player { address: self.address.clone(), name: name.into(), secret };
        player.ask("POST /api/players", json!({ "name": name })).unwrap();
        player
    }

    /// Each entry as `rank name value`.
    pub fn table(&self, path: &str) -> Vec<String> {
        self.api(path)["entries"].as_array().unwrap().iter().map(line).collect()
    }
}

pub fn line(entry: &Value) -> String {
    format!("{} {} {}", entry["rank"], entry["name"].as_str().unwrap(), entry["value"])
}

pub fn cause(answer: Answer) -> String {
    answer.unwrap_err()["cause"].as_str().unwrap().into()
}

pub fn setup(ticket: &Value) -> Setup {
    let usual = Setup::new(
        &Mode::named(ticket["mode"].as_str().unwrap()).unwrap(),
        ticket["seed"].as_u64().unwrap(),
    );
    usual.with_difficulty(ticket["difficulty"].as_str().unwrap()).unwrap()
}

/// A game that is given up after this long. In Survival, that time is its result.
pub fn lasting(ticket: &Value, ms: u64) -> String {
    let mut session = Session::new(&setup(ticket));
    session.advance(ms);
    session.forfeit(0);
    session.replay().to_string()
}

/// The ticket's game with this log, whether or not it could be played.
pub fn with_moves(ticket: &Value, moves: &str) -> String {
    let (before, after) = lasting(ticket, 1)
        .split_once(r#""1q""#)
        .map(|(a, b)| (a.to_owned(), b.to_owned()))
        .unwrap();
    format!(r#"{before}"{moves}"{after}"#)
}

impl Player {
    pub fn ask(&self, request: &str, body: Value) -> Answer {
        ask(
            &self.address,
            request,
            &self.secret,
            &if body.is_null() { String::new() } else { body.to_string() },
        )
    }

    pub fn ticket(&self, mode: &str) -> Value {
        self.ask("POST /api/games", json!({ "mode": mode })).unwrap()
    }

    pub fn submit(&self, ticket: &Value, replay: &str) -> Answer {
        ask(&self.address, &format!("PUT /api/games/{}", ticket["id"]), &self.secret, replay)
    }

    /// Submits a Survival result of under a second.
    pub fn survive(&self, ms: u64) -> Value {
        let ticket = self.ticket("survival");
        self.submit(&ticket, &lasting(&ticket, ms)).unwrap()
    }

    pub fn profile(&self) -> Value {
        self.ask("GET /api/me", Value::Null).unwrap()
    }

    pub fn at(&self, server: &Server) -> Self {
        Self { address: server.address.clone(), ..self.clone() }
    }
}
