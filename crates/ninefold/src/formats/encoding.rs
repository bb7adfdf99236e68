//! Drops a byte order mark, and turns UTF-16 into UTF-8.

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub use decoded::*;
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
pub use unchanged::*;

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
mod decoded {
    use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

    pub type Utf8<R> = DecodeReaderBytes<R, Vec<u8>>;

    pub fn utf8<R: std::io::Read>(source: R) -> Utf8<R> {
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
    }
}

/// JavaScript hands over text, not bytes, and the decoder's tables would be a sixth of the static site.
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
mod unchanged {
    pub type Utf8<R> = R;

    pub fn utf8<R>(source: R) -> R {
        source
    }
}
