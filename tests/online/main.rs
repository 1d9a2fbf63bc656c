//! The real server and real clients, over loopback.

#[macro_use]
mod database;

mod api;
mod bad_input;
mod cheating;
#[cfg(all(unix, feature = "postgres"))]
mod cluster;
#[cfg(unix)]
mod durability;
#[cfg(target_os = "linux")]
mod https;
mod leaderboards;
mod matches;
#[cfg(all(unix, feature = "postgres"))]
mod outages;
#[cfg(feature = "packaged")]
mod packaged;
mod players;
#[cfg(all(unix, feature = "postgres"))]
mod postgres_tls;
mod proxy;
mod quick_match;
mod rejections;
mod serving;
mod storage;
mod tournaments;
mod unsent;
mod upgrades;

use std::{
    io::{BufRead as _, BufReader, Read as _, Write as _},
    net::TcpStream,
    process::{Child, Command, Stdio},
    time::Duration,
};

use database::Database;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// A mode that our bots lose within seconds.
const BRIEF: &str = include_str!("brief.ron");
const TIMEOUT: Duration = Duration::from_secs(90);

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Running {
    /// Returns the process's JSON output if it succeeds, and otherwise its standard error.
    fn finish(mut self) -> Result<Value, String> {
        let (mut output, mut errors) = (String::new(), String::new());
        self.0.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        self.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        if self.0.wait().unwrap().success() { Ok(output.parse().unwrap()) } else { Err(errors) }
    }

    /// Returns the error of a command that must fail. If a server starts, the test fails and does
    /// not hang.
    fn error(mut self) -> String {
        let first = BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next();
        assert!(first.is_none(), "{first:?}");
        self.finish().unwrap_err()
    }
}

struct Server {
    process: Running,
    /// Its host and port.
    address: String,
    folder: tempfile::TempDir,
}

fn start(folder: &tempfile::TempDir, arguments: &str) -> Running {
    start_within(folder, arguments, None)
}

/// A command that cannot write past this many bytes of any file.
fn limited(program: impl AsRef<std::ffi::OsStr>, bytes: Option<u64>) -> Command {
    let Some(bytes) = bytes else { return Command::new(program) };
    let mut shell = Command::new("sh");
    shell
        .arg("-c")
        .arg(format!(r#"trap '' XFSZ; ulimit -f {}; exec "$0" "$@""#, bytes / 512))
        .arg(program);
    shell
}

fn start_within(folder: &tempfile::TempDir, arguments: &str, bytes: Option<u64>) -> Running {
    Running(command(folder, arguments, bytes).spawn().unwrap())
}

#[cfg(any(target_os = "linux", all(unix, feature = "postgres")))]
fn start_with(
    folder: &tempfile::TempDir,
    arguments: &str,
    variables: &[(&str, String)],
) -> Running {
    Running(command(folder, arguments, None).envs(variables.iter().cloned()).spawn().unwrap())
}

fn command(folder: &tempfile::TempDir, arguments: &str, bytes: Option<u64>) -> Command {
    let mut command = limited(env!("CARGO_BIN_EXE_polyfall"), bytes);
    command.args(arguments.split(' ')).args(["--config-dir", "."]).current_dir(folder);
    // The user's own PostgreSQL settings must not affect the test.
    command.env("HOME", folder.path()).env_remove("PGSSLMODE").env_remove("PGSSLROOTCERT");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[cfg(any(target_os = "linux", all(unix, feature = "postgres")))]
fn certificate(name: &str) -> String {
    format!("{}/tests/online/certificates/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Retries until `ask` returns a value.
fn eventually<T>(mut ask: impl FnMut() -> Option<T>) -> T {
    let deadline = std::time::Instant::now() + TIMEOUT;
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(std::time::Instant::now() < deadline, "it never came to pass");
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Server {
    fn start() -> Self {
        Self::with("--data data", None)
    }

    fn on(database: &Database) -> Self {
        Self::with(&database.flag(), None)
    }

    fn with(flags: &str, file_limit: Option<u64>) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), flags, file_limit)
    }

    fn in_folder(folder: tempfile::TempDir, flags: &str, file_limit: Option<u64>) -> Self {
        std::fs::create_dir(folder.path().join("site")).unwrap();
        std::fs::write(folder.path().join("site/index.html"), "the game ".repeat(50)).unwrap();
        std::fs::write(folder.path().join("brief.ron"), BRIEF).unwrap();
        Self::as_given(folder, &format!("--site site {flags}"), file_limit)
    }

    fn as_given(folder: tempfile::TempDir, flags: &str, file_limit: Option<u64>) -> Self {
        Self::at("127.0.0.1:0", folder, flags, file_limit)
    }

    fn at(address: &str, folder: tempfile::TempDir, flags: &str, file_limit: Option<u64>) -> Self {
        let mut process =
            start_within(&folder, &format!("serve --listen {address} {flags}"), file_limit);
        let Some(line) = BufReader::new(process.0.stdout.as_mut().unwrap()).lines().next() else {
            panic!("{:?}", process.finish())
        };
        Self { process, address: line.unwrap().rsplit_once("http://").unwrap().1.into(), folder }
    }

    fn run(&self, arguments: &str) -> Running {
        start(&self.folder, arguments)
    }

    fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    /// The whole answer to a GET.
    fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{headers}\r\n")
            .unwrap();
        stream.read_to_end(&mut answer).unwrap();
        String::from_utf8_lossy(&answer).into()
    }

    /// Joins a room with a raw WebSocket client.
    fn enter(&self, name: &str, room: &str) -> RawClient {
        let mut client = RawClient::greet(&self.address, name);
        client.send(json!({ "join": { "room": room, "make": true } }));
        client.wait_for("room", |_| true);
        client
    }
}

struct RawClient(WebSocket<TcpStream>);

impl RawClient {
    fn greet(address: &str, name: &str) -> Self {
        Self::speaking(1, address, name)
    }

    fn speaking(version: u32, address: &str, name: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        let mut client = Self(tungstenite::client(format!("ws://{address}/ws"), stream).unwrap().0);
        client.send(
            json!({ "hello": { "version": version, "key": format!("{name:>16}"), "name": name } }),
        );
        client
    }

    fn send(&mut self, message: Value) {
        // The server may reject the message and close the socket before all of it is sent.
        _ = self.0.send(Message::text(message.to_string()));
    }

    fn wait_for(&mut self, kind: &str, is_it: impl Fn(&Value) -> bool) -> Value {
        let deadline = std::time::Instant::now() + TIMEOUT;
        loop {
            assert!(std::time::Instant::now() < deadline, "no such {kind} came");
            let message: Value = self.0.read().unwrap().to_text().unwrap().parse().unwrap();
            if let Some(ping) = message.get("ping") {
                self.send(json!({ "pong": ping["now"] }));
            }
            if let Some(body) = message.get(kind).filter(|body| is_it(body)) {
                return body.clone();
            }
        }
    }
}
