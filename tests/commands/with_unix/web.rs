//! An axum server and a reqwest client over TLS, and tokio's children and signals.
#![allow(deprecated, reason = "new versions of rustls prefer another provider to ring")]

use std::io;
use std::net::SocketAddr;
use std::process::Stdio;
use std::sync::Arc;

use axum::routing::{get, post};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::process::Command;
use tokio::signal::unix::{SignalKind, signal};
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring::default_provider;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_rustls::{TlsAcceptor, server::TlsStream};

struct TlsListener(TcpListener, TlsAcceptor);

impl axum::serve::Listener for TlsListener {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        loop {
            let (stream, peer) = self.0.accept().await.unwrap();
            if let Ok(stream) = self.1.accept(stream).await {
                return (stream, peer);
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let made = rcgen::generate_simple_self_signed(["localhost".to_owned()])?;
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    let config = ServerConfig::builder_with_provider(default_provider().into())
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(vec![made.cert.der().clone()], key.into())?;
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("https://localhost:{}", listener.local_addr()?.port());
    let routes = axum::Router::new()
        .route("/", get(async || "hello"))
        .route("/upper", post(async |text: String| text.to_uppercase()));
    let mut stop = signal(SignalKind::terminate())?;
    let server = axum::serve(TlsListener(listener, Arc::new(config).into()), routes)
        .with_graceful_shutdown(async move { _ = stop.recv().await });
    let server = tokio::spawn(server.into_future());

    let root = reqwest::Certificate::from_der(made.cert.der())?;
    let client = reqwest::Client::builder().no_proxy().add_root_certificate(root).build()?;
    println!("{}", client.get(&url).send().await?.text().await?);
    println!("{}", client.get(format!("{url}/absent")).send().await?.status());
    let requests = (0..40).map(|index| {
        let text = "abc".repeat(index * index * 300);
        let answer = client.post(format!("{url}/upper")).body(text.clone()).send();
        async move { answer.await.unwrap().text().await.unwrap() == text.to_uppercase() }
    });
    println!("{:?}", tokio::task::JoinSet::from_iter(requests).join_all().await);
    let stranger = reqwest::Client::builder().no_proxy().build()?;
    println!("{}", stranger.get(&url).send().await.unwrap_err().is_connect());
    drop(client);

    let mut child = Command::new("cat").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sent, mut echoed) = (vec![7; 1 << 20], Vec::new());
    tokio::try_join!(async move { input.write_all(&sent).await }, output.read_to_end(&mut echoed))?;
    println!("{} {}", echoed.len(), child.wait().await?);

    let stop = format!("kill {}", std::process::id());
    println!("{}", Command::new("sh").args(["-c", &stop]).status().await?);
    server.await??;
    println!("{}", stranger.get(&url).send().await.unwrap_err().is_connect());
    Ok(())
}
