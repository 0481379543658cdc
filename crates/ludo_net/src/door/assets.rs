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

use super::guards::lock;
use crate::page::{self, Asset};

/// Should several paths lead to one file, they still cannot fill the memory.
const MOST_FILES: usize = 2000;

#[derive(Default)]
pub struct Assets(Mutex<HashMap<String, Packed>>);

#[derive(Clone)]
pub struct Packed {
    content_type: &'static str,
    plain: Bytes,
    gzip: Bytes,
    tag: String,
}

impl Assets {
    pub fn get(&self, path: &str) -> Option<Packed> {
        if let Some(packed) = lock(&self.0).get(path) {
            return Some(packed.clone());
        }
        let packed = Packed::new(page::asset(path)?)?;
        let mut files = lock(&self.0);
        if files.len() < MOST_FILES {
            files.insert(path.into(), packed.clone());
        }
        Some(packed)
    }
}

impl Packed {
    fn new(Asset { content_type, body }: Asset) -> Option<Self> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzip = encoder.write_all(&body).and_then(|()| encoder.finish()).ok()?;
        let tag = format!("W/\"{:x}\"", BuildHasherDefault::<DefaultHasher>::new().hash_one(&body));
        Some(Self { content_type, plain: body.into_owned().into(), gzip: gzip.into(), tag })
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
