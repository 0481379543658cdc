//! The page's files, each compressed once.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::Write,
    sync::Mutex,
};

use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderName, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, write::GzEncoder};
use ludo_web::site::{self, Asset};

use super::guards::lock;

/// By their contents, since a guest can make up any number of paths to one file.
#[derive(Default)]
pub struct Assets(Mutex<HashMap<u64, Packed>>);

#[derive(Clone)]
pub struct Packed {
    content_type: &'static str,
    plain: Bytes,
    gzip: Bytes,
    tag: String,
}

impl Assets {
    pub fn get(&self, path: &str) -> Option<Packed> {
        let asset = site::asset(path)?;
        let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(&asset.body);
        if let Some(packed) = lock(&self.0).get(&digest) {
            return Some(packed.clone());
        }
        let packed = Packed::new(asset, digest)?;
        lock(&self.0).insert(digest, packed.clone());
        Some(packed)
    }
}

impl Packed {
    fn new(Asset { content_type, body }: Asset, digest: u64) -> Option<Self> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzip = encoder.write_all(&body).and_then(|()| encoder.finish()).ok()?;
        Some(Self {
            content_type,
            plain: body.into_owned().into(),
            gzip: gzip.into(),
            tag: format!("W/\"{digest:x}\""),
        })
    }

    pub fn response(self, request: &HeaderMap) -> Response {
        let says = |name: HeaderName, word: &str| {
            request.get(name).and_then(|value| value.to_str().ok()).is_some_and(|value| value.contains(word))
        };
        let headers = [
            (header::CONTENT_TYPE, self.content_type),
            (header::ETAG, &self.tag),
            // Another version of the game may answer at this address tomorrow.
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, "accept-encoding"),
        ];
        if says(header::IF_NONE_MATCH, &self.tag) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if says(header::ACCEPT_ENCODING, "gzip") {
            (headers, [(header::CONTENT_ENCODING, "gzip")], self.gzip).into_response()
        } else {
            (headers, self.plain).into_response()
        }
    }
}
