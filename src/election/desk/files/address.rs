//! An address on the web that results come from.

use std::str::FromStr;

/// An address that the desk may fetch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address(String);

/// Why some text is not such an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadAddress {
    #[error("Enter the file's full address, starting with https://")]
    NotAnAddress,
    #[error("Only a secure address can be followed. Try it with https:// at the start.")]
    NotSecure,
    #[error("The desk never sends a name or a password. Use an address that needs none.")]
    HasPassword,
}

/// The hosts that may be reached without `https`. The content security policy lists the same ones.
const THIS_COMPUTER: [&str; 2] = ["localhost", "127.0.0.1"];

impl Address {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The file's name, or the host's if the address does not end in one.
    pub fn file_name(&self) -> &str {
        let (_, host, path) = parts(&self.0).unwrap_or_default();
        path.rsplit('/').next().filter(|name| name.contains('.')).unwrap_or(host)
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim();
        let (scheme, host, _) = parts(text).ok_or(BadAddress::NotAnAddress)?;
        let host_name = host.split(':').next().unwrap_or(host).to_ascii_lowercase();
        match scheme.to_ascii_lowercase().as_str() {
            _ if host.is_empty() || host.contains(char::is_whitespace) => {
                Err(BadAddress::NotAnAddress)
            }
            _ if host.contains('@') => Err(BadAddress::HasPassword),
            "https" => Ok(Self(text.into())),
            "http" if THIS_COMPUTER.contains(&host_name.as_str()) => Ok(Self(text.into())),
            "http" => Err(BadAddress::NotSecure),
            _ => Err(BadAddress::NotAnAddress),
        }
    }
}

/// The scheme, the host with its port, and the path.
fn parts(address: &str) -> Option<(&str, &str, &str)> {
    let (scheme, rest) = address.split_once("://")?;
    let rest = rest.split(['?', '#']).next()?;
    let (host, path) = rest.split_once(['/', '\\']).unwrap_or((rest, ""));
    Some((scheme, host, path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_secure_addresses_and_this_computer_can_be_followed() {
        for (text, name) in [
            (" https://example.org/night/feed.csv?at=1/2 ", Ok("feed.csv")),
            ("HTTPS://example.org/sheet/pub?output=csv", Ok("example.org")),
            ("http://127.0.0.1:8000/a.csv", Ok("a.csv")),
            ("http://localhost.example.org/a.csv", Err(BadAddress::NotSecure)),
            ("http://localhost:1@example.org/", Err(BadAddress::HasPassword)),
            ("file:///results.csv", Err(BadAddress::NotAnAddress)),
            ("results.csv", Err(BadAddress::NotAnAddress)),
            ("https://", Err(BadAddress::NotAnAddress)),
        ] {
            let address = text.parse::<Address>();
            assert_eq!(
                address.as_ref().map(Address::file_name).map_err(|why| *why),
                name,
                "{text}"
            );
        }
    }
}
