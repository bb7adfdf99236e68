//! Keeps other web sites from using the server through a visitor's browser.

use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Method};
use ninefold_api::Reply;
use std::net::IpAddr;

/// What a request may call the server.
pub struct Names {
    own: String,
    is_local: bool,
}

impl Names {
    pub fn new(own: &str, address: IpAddr) -> Self {
        Self { own: own.to_owned(), is_local: address.to_canonical().is_loopback() }
    }

    pub fn admit(&self, method: &Method, headers: &HeaderMap) -> Result<(), Reply> {
        let Some(host) = headers.get(HOST).and_then(|host| host.to_str().ok()) else {
            return Err(Reply::error(400, "the request has no Host header", None));
        };
        if !self.include(host) {
            let help = "use the address that ninefold play printed, or give it this name with --host";
            return Err(Reply::error(403, "the Host header names another server", Some(help)));
        }
        // A link from another site may open the pages, which sets no work going by itself.
        if !method.is_safe() && is_cross_site(host, headers) {
            return Err(Reply::error(403, "pages of other sites may not call this server", None));
        }
        Ok(())
    }

    /// A site can point its own name at this machine, but cannot make an address or `localhost` its name.
    /// Any port will do, since a tunnel may change it.
    fn include(&self, host: &str) -> bool {
        let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
            return false;
        };
        let name = authority.host();
        match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => address.to_canonical().is_loopback() || !self.is_local,
            Err(_) => name.eq_ignore_ascii_case("localhost") || name.eq_ignore_ascii_case(&self.own),
        }
    }
}

/// Browsers send one of these headers with every POST, and other clients neither.
fn is_cross_site(host: &str, headers: &HeaderMap) -> bool {
    match (headers.get("sec-fetch-site"), headers.get(ORIGIN)) {
        (Some(site), _) => site != "same-origin" && site != "none",
        (None, Some(origin)) => {
            let parts = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
            !parts.is_some_and(|(_, site)| site.eq_ignore_ascii_case(host))
        }
        (None, None) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn beyond_loopback_any_address_will_do_but_not_any_name() {
        let names = Names::new("0.0.0.0", IpAddr::from([0; 4]));
        assert!(names.include("192.0.2.1:9981") && names.include("[2001:db8::1]"));
        assert!(!names.include("other.test"));
    }
}
