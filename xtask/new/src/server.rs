//! Takes pages from the browser extension, on loopback, and refuses every other request.

use super::companion::Page;
use board_run::console;
use board_run::limits::MEGABYTE;
use board_run::text::visible;
use oxhttp::model::header::{CONTENT_TYPE, ORIGIN};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use std::io::{self, Cursor, Read};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

const LARGEST_BODY: u64 = 16 * MEGABYTE;
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// Any site can make a browser post to loopback, but only an extension can do so under one of these origins.
const EXTENSION_SCHEMES: [&str; 3] = ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// Sends each page that arrives to `pages`. Returns the port, which is a free one if 0 was asked for.
pub fn start(port: u16, pages: Sender<(Page, Client)>) -> io::Result<u16> {
    // The server cannot tell which port it was given.
    let address = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr()?;
    let server = oxhttp::Server::new(move |request| respond(request, &pages));
    server.bind(address).with_global_timeout(LONGEST_SILENCE).spawn()?;
    Ok(address.port())
}

/// Whoever sent a page, and waits to hear what became of it.
pub struct Client(Sender<(StatusCode, Reply)>);

impl Client {
    /// Returns once the reply has gone out, so that the command may then exit.
    pub fn reply(self, status: StatusCode, text: &str) {
        let (_until_sent, sent) = mpsc::channel();
        let _ = self.0.send((status, Reply { text: Cursor::new(text.into()), _until_sent }));
        let _ = sent.recv();
    }
}

/// The server drops a response's body when it has written it.
struct Reply {
    text: Cursor<String>,
    _until_sent: Sender<()>,
}

impl Read for Reply {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.text.read(buffer)
    }
}

fn respond(request: &mut Request<Body>, pages: &Sender<(Page, Client)>) -> Response<Body> {
    let page = match read_page(request) {
        Ok(page) => page,
        Err((status, reason)) => {
            // A reason may quote a request, which can be long.
            let reason = visible(format!("{reason:.300}"));
            let _ = console::warn(format!("Refused a request: {reason}. Still waiting."));
            return response(status, reason.into());
        }
    };
    let (client, replies) = mpsc::channel();
    let _ = pages.send((page, Client(client)));
    match replies.recv() {
        Ok((status, reply)) => response(status, Body::from_read(reply)),
        Err(_) => response(StatusCode::SERVICE_UNAVAILABLE, "no longer listening".into()),
    }
}

fn response(status: StatusCode, body: Body) -> Response<Body> {
    let head = Response::builder().status(status).header(CONTENT_TYPE, "text/plain; charset=utf-8");
    head.body(body).expect("a valid header")
}

/// The page in `request`, or why it is refused.
fn read_page(request: &mut Request<Body>) -> Result<Page, (StatusCode, String)> {
    for origin in request.headers().get_all(ORIGIN) {
        if !EXTENSION_SCHEMES.iter().any(|scheme| origin.as_bytes().starts_with(scheme.as_bytes())) {
            return Err((StatusCode::FORBIDDEN, format!("it comes from the web page {origin:?}, not the extension")));
        }
    }
    if request.method() != Method::POST {
        return Err((StatusCode::METHOD_NOT_ALLOWED, "it is not a POST".into()));
    }
    let mut body = Vec::new();
    if let Err(error) = request.body_mut().take(LARGEST_BODY + 1).read_to_end(&mut body) {
        return Err((StatusCode::BAD_REQUEST, format!("it broke off: {error}")));
    }
    if body.len() as u64 > LARGEST_BODY {
        return Err((StatusCode::PAYLOAD_TOO_LARGE, format!("it is over {} MB", LARGEST_BODY / MEGABYTE)));
    }
    serde_json::from_slice(&body)
        .map_err(|error| (StatusCode::BAD_REQUEST, format!("its JSON is not a problem: {error}")))
}
