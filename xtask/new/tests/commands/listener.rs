//! A running `new --listen`, and an HTTP client for the port that it reports.

use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, ChildStdout, Output, Stdio};
use std::time::Duration;
use test_support::{Outcome, Sandbox};

pub const EXTENSION: &str = "chrome-extension://abcdefghijklmnop";

pub struct Listener {
    child: Child,
    stdout: BufReader<ChildStdout>,
    pub port: u16,
}

impl Listener {
    pub fn on_a_free_port(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        Self::start(sandbox, &[arguments, &["--port", "0"]].concat())
    }

    pub fn start(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        let mut xtask = sandbox.binary(&["new", "--listen"]);
        let mut child = xtask.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let mut line = String::new();
        stdout.read_line(&mut line).unwrap();
        let address = line.strip_prefix("Listening on 127.0.0.1:").expect("it should report its port");
        let port = address.split('.').next().unwrap().parse().unwrap();
        Self { child, stdout, port }
    }

    /// Opens a connection and sends `bytes` on it.
    pub fn send(&self, bytes: impl AsRef<[u8]>) -> TcpStream {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.write_all(bytes.as_ref()).unwrap();
        stream
    }

    pub fn post_from(&self, origin: &str, body: &str) -> u16 {
        let headers = format!("Host: localhost\r\nOrigin: {origin}\r\nContent-Length: {}", body.len());
        status(self.send(format!("POST / HTTP/1.1\r\n{headers}\r\n\r\n{body}")))
    }

    pub fn post(&self, page: &Value) -> u16 {
        self.post_from(EXTENSION, &page.to_string())
    }

    pub fn wait(mut self) -> Outcome {
        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        self.stdout.read_to_end(&mut stdout).unwrap();
        self.child.stderr.take().unwrap().read_to_end(&mut stderr).unwrap();
        Outcome::from_output(Output { status: self.child.wait().unwrap(), stdout, stderr })
    }
}

impl Drop for Listener {
    /// A failed test must not leave it waiting.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The status of the response that arrives on `stream`.
pub fn status(stream: TcpStream) -> u16 {
    let mut line = String::new();
    BufReader::new(stream).read_line(&mut line).unwrap();
    line.strip_prefix("HTTP/1.1 ").unwrap()[..3].parse().unwrap()
}
