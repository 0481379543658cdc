//! The sockets: who may connect, and which table their messages go to.

mod assets;
mod directory;
mod guards;
mod post;
mod socket;
mod web;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use rustls::ServerConfig;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::{TcpListener, TcpSocket, TcpStream},
    runtime::{Handle, Runtime},
    task::AbortHandle,
    time::{sleep, timeout},
};
use tokio_rustls::TlsAcceptor;

use self::guards::{Guards, Pass};
pub use self::{
    directory::{Directory, Listed},
    guards::{Limits, lock},
    post::{Arrival, Authority, Management, Outbox},
};

/// Where and for whom a door opens.
#[derive(Clone, Debug)]
pub struct Listening {
    /// With port 0, any that is free will do.
    pub address: SocketAddr,
    /// The names that it answers to, beside addresses, `localhost` and the machine's own `.local` name.
    pub names: Vec<String>,
    /// The proxy whose word is taken for where a guest comes from.
    pub proxy: Option<IpAddr>,
    /// With this it speaks `https`, and nothing else.
    pub tls: Option<Arc<ServerConfig>>,
    /// How much it puts up with.
    pub limits: Limits,
}

/// Why a port cannot be listened on.
#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address}: {cause}")]
pub struct ListenError {
    /// Where it was to be.
    pub address: SocketAddr,
    /// What the system said.
    pub cause: io::Error,
}

/// A port that is listened on, until this is dropped.
pub struct Door {
    directory: Arc<Directory>,
    address: SocketAddr,
    /// It is bound, but nobody is let in before the tables are back.
    waiting: Option<(TcpListener, Arc<Guards>)>,
    accepting: Option<AbortHandle>,
    runtime: Runtime,
}

impl Door {
    /// Binds the address, with so many `threads` for its sockets. If any port will do, `known_port` is tried first.
    pub fn bind(listening: Listening, known_port: u16, threads: usize) -> Result<Self, ListenError> {
        let asked = listening.address;
        let bind = || {
            let mut builder = tokio::runtime::Builder::new_multi_thread();
            // One more than that, so that a picture can be drawn while computers think.
            let runtime = builder.worker_threads(threads).max_blocking_threads(threads + 1).enable_all().build()?;
            let first = if asked.port() == 0 { SocketAddr::new(asked.ip(), known_port) } else { asked };
            let listener = {
                let _inside = runtime.enter();
                listen(first).or_else(|_| listen(asked))?
            };
            let address = listener.local_addr()?;
            let guards = Arc::new(Guards::new(listening));
            Ok(Self { directory: Arc::default(), address, waiting: Some((listener, guards)), accepting: None, runtime })
        };
        bind().map_err(|cause| ListenError { address: asked, cause })
    }

    /// Begins to let guests in. One who came before its table was back would be told that it is gone.
    pub fn open(&mut self) {
        if let Some((listener, guards)) = self.waiting.take() {
            self.accepting = Some(self.runtime.spawn(accept(listener, guards, self.directory.clone())).abort_handle());
        }
    }

    /// Stops listening, and gives the last frames a moment to leave.
    pub fn close_gently(self) {
        self.accepting.iter().for_each(AbortHandle::abort);
        std::thread::spawn(move || self.runtime.block_on(async { sleep(Duration::from_secs(1)).await }));
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub(crate) fn directory(&self) -> &Arc<Directory> {
        &self.directory
    }

    pub(crate) fn runtime(&self) -> &Handle {
        self.runtime.handle()
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a restart gets its port back at once. On Windows it would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    if address.is_ipv6() {
        // So that `[::]` means every address. Windows would leave out those of IPv4.
        socket2::SockRef::from(&socket).set_only_v6(false)?;
    }
    socket.set_recv_buffer_size(guards::LONGEST_INTAKE)?;
    socket.bind(address)?;
    socket.listen(1024)
}

async fn accept(listener: TcpListener, guards: Arc<Guards>, directory: Arc<Directory>) {
    let router = web::router(guards.clone(), directory);
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                if let Some(pass) = guards.admit(peer.ip()) {
                    tokio::spawn(greet(stream, pass, router.clone(), guards.clone()));
                }
            }
            // The system is out of files, until some connection ends.
            Err(_) => sleep(Duration::from_millis(50)).await,
        }
    }
}

async fn greet(stream: TcpStream, pass: Pass, router: axum::Router, guards: Arc<Guards>) {
    // Without it the frames are only slower.
    let _ = stream.set_nodelay(true);
    let limits = guards.limits();
    let Some(tls) = guards.tls() else { return serve(stream, pass, router, limits).await };
    // Boxed, so that a plain connection does not carry the room for a handshake.
    let over_tls = Box::pin(async move {
        if let Ok(Ok(stream)) = timeout(limits.greeting, TlsAcceptor::from(tls).accept(stream)).await {
            serve(stream, pass, router, limits).await;
        }
    });
    over_tls.await;
}

async fn serve(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    pass: Pass,
    router: axum::Router,
    limits: Limits,
) {
    let service = TowerToHyperService::new(router.layer(axum::Extension(Arc::new(pass))));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.greeting).max_buf_size(guards::LONGEST_HEADERS);
    // However it ends, there is nobody to tell. A WebSocket lives on in a task of its own.
    let _ = timeout(guards::LONGEST_VISIT, http.serve_connection(TokioIo::new(stream), service).with_upgrades()).await;
}
