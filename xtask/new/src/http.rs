//! Just enough HTTP to take a POST from a browser extension, on loopback.

use anyhow::{Context, Result};
use board_run::limits::MEGABYTE;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

const LARGEST_HEAD: usize = 64 << 10;
const LARGEST_BODY: u64 = 16 * MEGABYTE;

/// The time that a connection has to deliver its whole request.
const PATIENCE: Duration = Duration::from_secs(5);

/// Any site can make a browser post to loopback, but only an extension can do so under one of these origins.
const EXTENSION_SCHEMES: [&str; 3] = ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

#[derive(Clone, Copy)]
pub enum Status {
    Ok = 200,
    BadRequest = 400,
    Forbidden = 403,
    MethodNotAllowed = 405,
    RequestTimeout = 408,
    LengthRequired = 411,
    ContentTooLarge = 413,
    UnprocessableContent = 422,
}

pub struct Refusal {
    pub status: Status,
    /// It may quote the request.
    pub reason: String,
}

impl Refusal {
    pub fn new(status: Status, reason: impl Into<String>) -> Self {
        Self { status, reason: reason.into() }
    }
}

pub struct Request {
    pub body: Result<Vec<u8>, Refusal>,
    pub connection: Connection,
}

/// Reads each connection on a thread of its own, so that one which stalls holds up no other.
pub struct Server {
    pub port: u16,
    requests: Receiver<io::Result<Request>>,
}

impl Server {
    pub fn start(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let port = listener.local_addr()?.port();
        let (sender, requests) = mpsc::channel();
        thread::spawn(move || sender.send(Err(accept_until_error(&listener, &sender))));
        Ok(Self { port, requests })
    }

    pub fn next_request(&self) -> Result<Request> {
        self.requests.recv()?.context("cannot accept a connection")
    }
}

fn accept_until_error(listener: &TcpListener, requests: &Sender<io::Result<Request>>) -> io::Error {
    loop {
        let stream = match listener.accept() {
            Ok((stream, _)) => stream,
            Err(error) if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) => continue,
            Err(error) => return error,
        };
        let requests = requests.clone();
        thread::spawn(move || {
            let mut connection = Connection { stream, deadline: Instant::now() + PATIENCE };
            let body = connection.read_request();
            requests.send(Ok(Request { body, connection }))
        });
    }
}

pub struct Connection {
    stream: TcpStream,
    deadline: Instant,
}

impl Connection {
    /// A client that has gone away needs no reply, so this cannot fail.
    pub fn reply(mut self, status: Status, text: &str) {
        let _ = self.send(status, text);
        // Closing with part of the request unread would reset the connection, and the client could lose the reply.
        self.deadline = Instant::now() + PATIENCE;
        thread::spawn(move || io::copy(&mut self, &mut io::sink()));
    }

    fn send(&mut self, status: Status, text: &str) -> io::Result<()> {
        let headers = "Content-Type: text/plain; charset=utf-8\r\nConnection: close";
        let (code, length) = (status as u16, text.len());
        let response = format!("HTTP/1.1 {code} \r\n{headers}\r\nContent-Length: {length}\r\n\r\n{text}");
        self.stream.set_write_timeout(Some(PATIENCE))?;
        self.stream.write_all(response.as_bytes())?;
        self.stream.shutdown(Shutdown::Write)
    }

    fn read_request(&mut self) -> Result<Vec<u8>, Refusal> {
        let mut received = Vec::new();
        let head = loop {
            self.receive_more(&mut received)?;
            if let Some(head) = Head::parse(&received)? {
                break head;
            }
            if received.len() > LARGEST_HEAD {
                return Err(Refusal::new(Status::BadRequest, "its headers are too long"));
            }
        };
        let end = head.length + head.body_length;
        while received.len() < end {
            self.receive_more(&mut received)?;
        }
        Ok(received[head.length..end].to_vec())
    }

    fn receive_more(&mut self, received: &mut Vec<u8>) -> Result<(), Refusal> {
        let mut buffer = [0; 1 << 14];
        match self.read(&mut buffer) {
            Ok(0) => return Err(Refusal::new(Status::BadRequest, "the connection closed before it was complete")),
            Ok(length) => received.extend(&buffer[..length]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) => {
                let reason = format!("the connection stalled, and it was not complete after {PATIENCE:?}");
                return Err(Refusal::new(Status::RequestTimeout, reason));
            }
            Err(error) => return Err(Refusal::new(Status::BadRequest, format!("the connection failed: {error}"))),
        }
        Ok(())
    }
}

impl Read for Connection {
    /// Times out at the deadline, however steadily bytes trickle in.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let time_left = self.deadline.saturating_duration_since(Instant::now());
        if time_left.is_zero() {
            return Err(ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(time_left))?;
        self.stream.read(buffer)
    }
}

/// The request line and headers of a request that is worth reading on.
struct Head {
    length: usize,
    body_length: usize,
}

impl Head {
    /// `None` while `received` holds only a part of it.
    fn parse(received: &[u8]) -> Result<Option<Self>, Refusal> {
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        let length = match request.parse(received) {
            Ok(httparse::Status::Complete(length)) => length,
            Ok(httparse::Status::Partial) => return Ok(None),
            Err(error) => return Err(Refusal::new(Status::BadRequest, format!("it is not HTTP: {error}"))),
        };
        let values_of = |name: &'static str| {
            let named = request.headers.iter().filter(move |header| header.name.eq_ignore_ascii_case(name));
            named.map(|header| String::from_utf8_lossy(header.value))
        };

        for origin in values_of("Origin") {
            if !EXTENSION_SCHEMES.iter().any(|scheme| origin.starts_with(scheme)) {
                let reason = format!("it comes from a web page, not from the extension: its Origin is {origin}");
                return Err(Refusal::new(Status::Forbidden, reason));
            }
        }
        if request.method != Some("POST") {
            return Err(Refusal::new(Status::MethodNotAllowed, "it is not a POST"));
        }
        let Some(Ok(body_length)) = values_of("Content-Length").next().map(|text| text.parse::<u64>()) else {
            return Err(Refusal::new(Status::LengthRequired, "it has no valid Content-Length"));
        };
        if body_length > LARGEST_BODY {
            let reason = format!("its body of {body_length} bytes is over the limit of {} MB", LARGEST_BODY / MEGABYTE);
            return Err(Refusal::new(Status::ContentTooLarge, reason));
        }
        Ok(Some(Self { length, body_length: body_length as usize }))
    }
}
