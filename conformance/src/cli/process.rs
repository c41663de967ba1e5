//! Another program, spoken to a line at a time. Nothing that it does can make us wait for ever.

use std::io::{BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use referee_case::input::limits;

use super::serve::read_line;

/// How much of the end of its standard error is kept, to explain a crash.
const LAST_WORDS: usize = 400;

/// How an engine stopped keeping to the protocol.
#[derive(Debug, thiserror::Error)]
pub(super) enum Breakdown {
    #[error("the engine gave no reply within {0:?}")]
    Hung(Duration),
    #[error("the engine ended before it replied ({0})")]
    Ended(String),
    #[error("the engine's reply is over the limit of {} MiB", limits::BYTES >> 20)]
    Flooded,
}

#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    requests: Sender<String>,
    replies: Receiver<Vec<u8>>,
    stderr: Arc<Mutex<Vec<u8>>>,
}

impl Process {
    pub fn start(program: &str, arguments: &[String]) -> std::io::Result<Self> {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn()?;
        let (requests, to_write) = mpsc::channel::<String>();
        let (read, replies) = mpsc::sync_channel(1);
        let stderr = Arc::new(Mutex::new(Vec::new()));
        // Each pipe has a thread, since any of them may block.
        if let Some(mut stdin) = child.stdin.take() {
            thread::spawn(move || {
                to_write
                    .iter()
                    .try_for_each(|line| stdin.write_all(line.as_bytes()))
            });
        }
        if let Some(mut stdout) = child.stdout.take().map(BufReader::new) {
            thread::spawn(move || {
                while let Ok(Some(line)) = read_line(&mut stdout)
                    && read.send(line).is_ok()
                {}
            });
        }
        if let Some(mut pipe) = child.stderr.take() {
            let kept = Arc::clone(&stderr);
            thread::spawn(move || {
                let mut chunk = [0; 4096];
                while let Ok(count @ 1..) = pipe.read(&mut chunk)
                    && let Ok(mut kept) = kept.lock()
                {
                    kept.extend(chunk.iter().take(count));
                    let excess = kept.len().saturating_sub(LAST_WORDS);
                    kept.drain(..excess);
                }
            });
        }
        Ok(Self {
            child,
            requests,
            replies,
            stderr,
        })
    }

    /// Sends a line, and waits for one.
    pub fn ask(&mut self, request: String, timeout: Duration) -> Result<Vec<u8>, Breakdown> {
        // If the engine has closed its input, its silence says so below.
        let _ = self.requests.send(request);
        match self.replies.recv_timeout(timeout) {
            Ok(line) if line.len() > limits::BYTES => Err(Breakdown::Flooded),
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Timeout) => Err(Breakdown::Hung(timeout)),
            Err(RecvTimeoutError::Disconnected) => Err(Breakdown::Ended(self.last_words())),
        }
    }

    fn last_words(&mut self) -> String {
        // Its output closes a moment before its status and its last error can be read.
        thread::sleep(Duration::from_millis(100));
        let status = self.child.try_wait().ok().flatten();
        let status = status.map_or_else(
            || "it closed its output".to_owned(),
            |status| status.to_string(),
        );
        let stderr = self
            .stderr
            .lock()
            .map(|kept| String::from_utf8_lossy(&kept).into_owned())
            .unwrap_or_default();
        match stderr.trim_end().lines().next_back() {
            Some(line) => format!("{status}; it last said: {line}"),
            None => status,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
