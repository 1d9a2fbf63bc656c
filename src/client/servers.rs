//! Chooses the server to connect to, when several share a database.

use crate::protocol::Address;

/// This many redirects take longer than a dead server's lease on its rooms.
const MAX_REDIRECTS: u32 = 40;

#[derive(Debug, Default)]
pub(super) struct Servers {
    pub known: Vec<Address>,
    /// The address that the player gave, which may work where the known ones do not.
    first: Option<Address>,
    redirect: Option<Address>,
    /// How many redirects there have been since a room was last entered.
    pub redirects: u32,
    is_unanswered: bool,
    /// Whether the latest attempt followed a redirect.
    pub was_redirected: bool,
}

impl Servers {
    pub(super) fn note_welcome(&mut self, known: Vec<Address>) {
        (self.known, self.is_unanswered) = (known, false);
    }

    /// Sets the next server to try. Returns false after too many redirects.
    pub(super) fn redirect(&mut self, to: Address) -> bool {
        (self.redirect, self.redirects) = (Some(to), self.redirects + 1);
        self.redirects <= MAX_REDIRECTS
    }

    /// Returns `last` again if it answered, and otherwise the next known server.
    pub(super) fn choose(&mut self, last: &Address) -> Address {
        // After a connection has opened, `last` has the scheme that worked, so it replaces `first`.
        self.first.take_if(|first| !first.is_scheme_known());
        let first = &*self.first.get_or_insert_with(|| last.clone());
        let has_failed = std::mem::replace(&mut self.is_unanswered, true);
        self.was_redirected = self.redirect.is_some();
        let known = self.known.iter().filter(|known| first.may_lead_to(known));
        let all = known.chain((!self.known.contains(first)).then_some(first));
        let next = all.clone().skip_while(|known| *known != last).skip(1).chain(all).next();
        self.redirect.take().unwrap_or_else(|| next.filter(|_| has_failed).unwrap_or(last).clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_distant_servers_loopback_address_is_never_tried() {
        let [given, loopback, other]: [Address; 3] =
            ["https://a.example", "127.0.0.1:7654", "https://b.example"]
                .map(|text| text.parse().unwrap());
        let mut servers = Servers::default();
        let mut last = servers.choose(&given);
        servers.note_welcome(vec![loopback, other.clone()]);
        let connected = [(); 3].map(|()| {
            last = servers.choose(&last);
            last.clone()
        });
        assert_eq!(connected, [given.clone(), other, given]);
    }
}
