//! The files under `pages/`: embedded in a release build, and read from disk in a debug build.

use axum::http::header::{CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "pages"]
struct Pages;

pub struct Page(EmbeddedFile);

impl Page {
    pub fn at(path: &str) -> Option<Self> {
        let name = path.strip_prefix('/').map(|name| if name.is_empty() { "index.html" } else { name })?;
        // A debug build would look these up on disk, where a release build has no such file.
        let is_plain = name.split(['/', '\\']).all(|part| !part.is_empty() && !part.starts_with('.'));
        is_plain.then(|| Pages::get(name))?.map(Self)
    }

    /// The file, unless the request says that its sender has it already.
    pub fn response(self, request: &HeaderMap) -> Response {
        let Self(EmbeddedFile { data, metadata }) = self;
        let hash: String = metadata.sha256_hash()[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        let tag = format!("\"{hash}\"");
        let known = request.get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
        if known.is_some_and(|known| known.contains(&tag)) {
            return (StatusCode::NOT_MODIFIED, [(ETAG, tag)]).into_response();
        }
        let kind = metadata.mimetype();
        let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
        ([(CONTENT_TYPE, format!("{kind}{charset}")), (ETAG, tag)], data).into_response()
    }
}
