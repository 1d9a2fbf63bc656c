//! An external bot's process. It can neither block this program nor outlive it.

use std::{
    io::{self, BufReader, Write as _},
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex, Once, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    time::{Duration, Instant},
};

use super::messages::{FromBot, ToBot, lines, to_line};
use crate::text::quoted;

/// The most lines that a bot may send while we wait for one.
const MAX_STRAY_LINES: usize = 1000;
const QUIT_TIMEOUT: Duration = Duration::from_millis(200);

static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub(super) struct Process {
    child: Child,
    is_cancelled: Arc<AtomicBool>,
    outbox: mpsc::Sender<String>,
    inbox: mpsc::Receiver<io::Result<String>>,
}

impl Process {
    /// Runs a command line directly, without a shell. Setting `is_cancelled` cuts any wait for it short.
    pub(super) fn start(command_line: &str, is_cancelled: Arc<AtomicBool>) -> Result<Self, String> {
        let words = split(command_line, cfg!(windows));
        let (program, arguments) =
            words.split_first().ok_or("needs a command after `tbp:`, with its quotes closed")?;
        let mut command = command(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::inherit());
        // Its own process group lets us kill its children too, but Ctrl-C then no longer reaches
        // it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        end_all_on_interrupt();
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        let mut child = command
            .spawn()
            .map_err(|error| format!("could not be started as {}: {error}", quoted(program)))?;
        running.push(child.id());

        let ((outbox, to_write), (read, inbox)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(8));
        if let (Some(mut stdin), Some(stdout)) = (child.stdin.take(), child.stdout.take()) {
            std::thread::spawn(move || {
                to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
            });
            std::thread::spawn(move || {
                lines(BufReader::new(stdout)).try_for_each(|line| read.send(line).ok())
            });
        }
        Ok(Self { child, is_cancelled, outbox, inbox })
    }

    /// Errors are ignored here: a bot that has stopped reading times out when its answer is due.
    pub(super) fn send(&self, message: &impl serde::Serialize) {
        _ = self.outbox.send(to_line(message));
    }

    fn receive_by(&self, deadline: Instant) -> Result<io::Result<String>, mpsc::RecvTimeoutError> {
        loop {
            match self.inbox.recv_timeout(Duration::from_millis(20)) {
                Err(mpsc::RecvTimeoutError::Timeout)
                    if Instant::now() < deadline && !self.is_cancelled.load(Ordering::Relaxed) => {}
                received => return received,
            }
        }
    }

    /// Waits for the message called `name`, which `pick` recognises.
    pub(super) fn expect<T>(
        &self,
        name: &str,
        patience: Duration,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T, String> {
        let deadline = Instant::now() + patience;
        for _ in 0..MAX_STRAY_LINES {
            let line = match self.receive_by(deadline) {
                Ok(line) => line.map_err(|error| format!("flooded its output with {error}"))?,
                Err(mpsc::RecvTimeoutError::Timeout) => {
                    return Err(format!(
                        "hung: it sent no `{name}` within {} s",
                        patience.as_secs()
                    ));
                }
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    return Err(format!("died: it closed its output before sending `{name}`"));
                }
            };
            match serde_json::from_str(&line) {
                Ok(FromBot::Error { reason }) => {
                    return Err(format!("refused to play: {}", quoted(&reason)));
                }
                Ok(message) => {
                    if let Some(picked) = pick(message) {
                        return Ok(picked);
                    }
                }
                Err(_) if line.is_empty() => {}
                Err(_) => return Err(format!("sent {}, which is not a message", quoted(&line))),
            }
        }
        Err(format!("flooded its output with {MAX_STRAY_LINES} messages in place of `{name}`"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(&ToBot::Quit);
        // Its output closes when it exits. It is reaped only after the kill, so its id cannot have
        // been reused.
        let deadline = Instant::now() + QUIT_TIMEOUT;
        while Instant::now() < deadline && self.receive_by(deadline).is_ok() {}
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        running.retain(|&id| id != self.child.id());
        kill_group(self.child.id());
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Splits a command line into words. On Windows a backslash is a path separator, and not an escape.
fn split(command_line: &str, is_windows: bool) -> Vec<String> {
    // A command line cannot contain NUL, so NUL can stand in for the backslash.
    let line = if is_windows { command_line.replace('\\', "\0") } else { command_line.into() };
    shlex::split(&line).unwrap_or_default().iter().map(|word| word.replace('\0', "\\")).collect()
}

#[cfg(unix)]
fn kill_group(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    _ = Pid::from_raw(id as i32).map(|group| kill_process_group(group, Signal::KILL));
}

#[cfg(not(unix))]
fn kill_group(id: u32) {
    _ = command("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
}

/// On Windows, a program that is started by one without a console would open its own.
fn command(program: &str) -> Command {
    cfg_select! {
        windows => {
            use std::{io::IsTerminal as _, os::windows::process::CommandExt as _};
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            let mut command = Command::new(program);
            command.creation_flags(if std::io::stderr().is_terminal() { 0 } else { CREATE_NO_WINDOW });
            command
        }
        _ => Command::new(program),
    }
}

fn end_all_on_interrupt() {
    static HANDLER: Once = Once::new();
    fn end_all() {
        let running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        running.iter().copied().for_each(kill_group);
        std::process::exit(130);
    }
    #[cfg(unix)]
    HANDLER.call_once(|| {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) {
            std::thread::spawn(move || signals.forever().for_each(|_| end_all()));
        }
    });
    #[cfg(not(unix))]
    HANDLER.call_once(|| _ = ctrlc::set_handler(end_all));
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let line = r#""C:\Program Files\bot.exe" \\host\share\ 'a\b'"#;
        assert_eq!(split(line, true), [r"C:\Program Files\bot.exe", r"\\host\share\", r"a\b"]);
        assert_eq!(split(r"my\ bot -x", false), ["my bot", "-x"]);
    }
}
