//! What is answered over HTTP: the page, its pictures, and the way up to a WebSocket.

use std::sync::{Arc, LazyLock};

use axum::{
    Extension, Router,
    extract::{Request, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use base64::{Engine, engine::general_purpose::STANDARD};
use ludo_web::site::inline_script;

use super::{
    assets::Assets,
    directory::Directory,
    guards::{Guards, LONGEST_FRAME, Pass},
    socket::Connection,
};

/// The page loads nothing from elsewhere, and of what is written into it runs only the one script that it comes with.
static POLICY: LazyLock<String> = LazyLock::new(|| {
    let digest = STANDARD.encode(ring::digest::digest(&ring::digest::SHA256, inline_script().as_bytes()));
    format!(
        "default-src 'none'; script-src 'self' 'sha256-{digest}'; style-src 'self'; img-src 'self' data:; \
         font-src 'self'; media-src 'self'; manifest-src 'self'; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
    )
});

struct Site {
    guards: Arc<Guards>,
    directory: Arc<Directory>,
    assets: Assets,
}

pub fn router(guards: Arc<Guards>, directory: Arc<Directory>) -> Router {
    let site = Arc::new(Site { guards, directory, assets: Assets::default() });
    let routes = Router::new().route("/ws", get(upgrade)).fallback(get(fetch));
    routes.layer(middleware::from_fn_with_state(site.clone(), guard)).with_state(site)
}

async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let mut policy = HeaderValue::from_static(&POLICY);
    let mut response = if let Some(host) = site.guards.own_name_in(request.headers()) {
        // To older Safaris, `'self'` does not mean a WebSocket.
        policy = format!("{} ws://{host} wss://{host}", *POLICY).try_into().unwrap_or(policy);
        next.run(request).await
    } else {
        let reason = "Host must be an address, localhost, this machine's .local name or one given with --name, \
            and Origin must match it.\n";
        (StatusCode::FORBIDDEN, reason).into_response()
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    response
}

async fn upgrade(
    State(site): State<Arc<Site>>,
    Extension(pass): Extension<Arc<Pass>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(guest) = site.guards.admit_guest(&pass, &headers) else {
        return (StatusCode::TOO_MANY_REQUESTS, "There are too many connections from your address.\n").into_response();
    };
    // The usual buffers, of 128 kB each, would be most of a server's memory.
    let upgrade = upgrade.read_buffer_size(2 << 10).write_buffer_size(0);
    upgrade.max_frame_size(LONGEST_FRAME).max_message_size(LONGEST_FRAME).on_upgrade(async move |socket| {
        Connection::new(socket, guest.address, site.guards.clone(), site.directory.clone()).run().await;
        drop((pass, guest));
    })
}

async fn fetch(State(site): State<Arc<Site>>, uri: Uri, headers: HeaderMap) -> Response {
    if let Some(page) = page_for_typed_path(uri.path()) {
        return Redirect::to(&page).into_response();
    }
    let path = uri.path_and_query().map(ToString::to_string).unwrap_or_default();
    // A picture takes a moment to draw, which no table should wait for.
    let packed = tokio::task::spawn_blocking(move || site.assets.get(&path)).await;
    packed.ok().flatten().map_or(StatusCode::NOT_FOUND.into_response(), |packed| packed.response(&headers))
}

/// Where a `path` leads that somebody has typed, and that names no file: to the page, with the code in it.
///
/// Any code is passed on alike, so that only a hello, which is throttled, tells whether it is right. The address is
/// relative, since a proxy may have put the page under a path of its own.
fn page_for_typed_path(path: &str) -> Option<String> {
    let typed = path.split('/').rfind(|segment| !segment.is_empty())?.trim_end_matches('.');
    if typed.contains('.') {
        return None;
    }
    let code: String = typed.replace("%20", "").chars().filter(char::is_ascii_alphanumeric).take(64).collect();
    let up = "../".repeat(path.matches('/').count().saturating_sub(1));
    Some(format!("./{up}#{}", code.to_ascii_uppercase()))
}
