//! Makes and stores a player's secret codes, and decides where each may be sent.

use crate::{
    entropy::random_u64,
    formats::{Account, IDENTITY, Identity},
    protocol::{Address, readable},
    store::{Limit, Store},
    text::Error,
};

const ADDRESSES_KEPT: usize = 16;
/// A code has this many groups of this many characters, which gives 120 bits.
const GROUP: usize = 5;

pub(super) fn new_code() -> String {
    Vec::from_iter((0..GROUP).map(|_| readable(random_u64(), GROUP as u32))).join("-")
}

/// Normalises a typed code, ignoring case, spaces and dashes.
pub(super) fn read_code(typed: &str) -> Result<String, Error> {
    let signs = Vec::from_iter(typed.to_uppercase().chars().filter(char::is_ascii_alphanumeric));
    if signs.len() != GROUP * GROUP {
        let (wanted, found) = (GROUP * GROUP, signs.len());
        return Err(Error::new(format!(
            "a code has {wanted} letters and digits, and this has {found}"
        )));
    }
    Ok(Vec::from_iter(signs.chunks(GROUP).map(String::from_iter)).join("-"))
}

impl Account {
    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.trim().to_lowercase()
    }

    /// Whether the code may be sent to this address. The id is not enough: any server can copy one.
    pub(super) fn trusts(&self, address: &Address) -> bool {
        let is_known = self.addresses.iter().any(|known| known.host() == address.host())
            || (address.is_local() && self.addresses.iter().all(Address::is_local));
        is_known && self.safer_than(address).is_none()
    }

    /// If `address` is plain HTTP and the code has been sent over HTTPS, returns that HTTPS
    /// address.
    pub(super) fn safer_than(&self, address: &Address) -> Option<&Address> {
        // Only the newest address is sure to have been used. The server may have listed the others.
        let same_host = self.addresses.iter().filter(|known| known.host() == address.host());
        let mut used = self.addresses.first().into_iter().chain(same_host);
        used.find(|known| known.is_secure() && !address.is_secure())
    }

    /// Puts these addresses, in order, before the known ones.
    pub(super) fn note_addresses(&mut self, addresses: impl IntoIterator<Item = Address>) {
        for address in addresses.into_iter().chain(std::mem::take(&mut self.addresses)) {
            if !self.addresses.contains(&address) && self.addresses.len() < ADDRESSES_KEPT {
                self.addresses.push(address);
            }
        }
    }
}

impl Identity {
    pub(crate) fn load(store: &Store) -> Result<Self, Error> {
        Ok(store.load(IDENTITY, Limit::Small, str::parse)?.unwrap_or_default())
    }

    pub(crate) fn on(&self, server: &str) -> Vec<Account> {
        self.accounts.iter().filter(|account| account.server == server).cloned().collect()
    }

    pub(super) fn with_code(self, code: &str) -> Option<Account> {
        self.accounts.into_iter().find(|account| account.code == code)
    }

    /// Edits the stored accounts. An unreadable file is never replaced, because it may hold the
    /// only copy of a code.
    pub(super) fn change<T>(
        store: &Store,
        change: impl FnOnce(&mut Vec<Account>) -> T,
    ) -> Result<T, Error> {
        store.exclusively(|| {
            let before = Self::load(store)?;
            let mut after = before.clone();
            let outcome = change(&mut after.accounts);
            if after != before {
                store.write_private(IDENTITY, &after.to_string())?;
                store.ask_to_persist();
            }
            Ok(outcome)
        })
    }

    /// Adds these accounts to the stored ones.
    #[cfg(feature = "app")]
    pub(crate) fn merge_into(self, store: &Store) -> Result<(), Error> {
        Self::change(store, |accounts| {
            for account in self.accounts {
                if accounts.iter().all(|known| known.code != account.code) {
                    accounts.push(account);
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_follows_a_server_around_its_own_network_and_no_further() {
        let trusts = |known: &str, asking: &str| {
            let (server, name, code) = Default::default();
            Account { server, addresses: vec![known.parse().unwrap()], name, code }
                .trusts(&asking.parse().unwrap())
        };
        assert!(trusts("192.168.1.5:7654", "192.168.1.9:7654") && trusts("[::1]:1", "localhost:2"));
        assert!(trusts("club.example:7654", "https://club.example/fall"));
        assert!(trusts("http://club.example", "https://club.example"));
        assert!(!trusts("https://club.example", "http://club.example:7654"));
        assert!(!trusts("https://192.168.1.5", "192.168.1.9") && !trusts("https://[::1]", "[::1]"));
        assert!(!trusts("club.example", "other.example") && !trusts("club.example", "192.168.1.9"));
        assert!(
            !trusts("192.168.1.5", "other.example") && !trusts("127.0.0.1", "127.0.0.1.example")
        );
    }

    #[test]
    fn a_code_reads_the_same_however_it_is_typed() {
        let code = new_code();
        assert_eq!(
            read_code(&format!(" {}\n", code.to_lowercase().replace('-', " – "))),
            Ok(code.clone())
        );
        assert!(read_code(&code[1..]).unwrap_err().cause().contains("this has 24"));
    }
}
