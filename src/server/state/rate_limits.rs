//! Limits on connections and requests, in total and for each address.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use governor::{DefaultKeyedRateLimiter, Quota};

use super::proxies::Proxies;
use crate::protocol::{ApiError, Bye, ByeCause, Cause};

const MAX_CONNECTIONS: usize = 10_000;
/// This is high because a whole school, or a full tournament with its audience, may share one address.
const MAX_FROM_ONE_ADDRESS: usize = 350;

/// A rate limit that allows a burst, and then a steady rate.
pub(crate) const fn quota(each_second: u32, burst: u32) -> Quota {
    let (rate, burst) = (NonZeroU32::new(each_second), NonZeroU32::new(burst));
    Quota::per_second(rate.expect("no rate is 0")).allow_burst(burst.expect("no burst is 0"))
}

/// The number of connections from each address. `None` is this machine or a proxy, and has no
/// limit.
type Counts = HashMap<Option<IpAddr>, usize>;

type Limiter = DefaultKeyedRateLimiter<IpAddr>;

fn is_over(limiter: &Limiter, from: Option<IpAddr>) -> bool {
    if limiter.len() > 4 * MAX_CONNECTIONS {
        limiter.retain_recent();
    }
    from.is_some_and(|from| limiter.check_key(&from).is_err())
}

pub(crate) struct RateLimits {
    proxies: Arc<Proxies>,
    counts: Arc<Mutex<Counts>>,
    connections: Limiter,
    requests: Limiter,
    claims: Limiter,
}

/// Counts as one open connection until it is dropped.
pub(crate) struct ConnectionSlot(Arc<Mutex<Counts>>, Option<IpAddr>);

fn lock(counts: &Mutex<Counts>) -> MutexGuard<'_, Counts> {
    counts.lock().unwrap_or_else(PoisonError::into_inner)
}

impl RateLimits {
    pub(crate) fn new(proxies: Arc<Proxies>) -> Self {
        const CLAIMS: Quota = Quota::per_hour(NonZeroU32::new(300).unwrap());
        let [connections, requests, claims] =
            [quota(20, 500), quota(300, 2000), CLAIMS].map(Limiter::keyed);
        Self { proxies, counts: Arc::default(), connections, requests, claims }
    }

    /// The key under which an address is limited, or `None` for a trusted proxy.
    fn limit_key(&self, address: IpAddr) -> Option<IpAddr> {
        match address.to_canonical() {
            proxy if self.proxies.contains(proxy) => None,
            // One household has a whole /64, so it counts as one address.
            IpAddr::V6(ip) => Some(Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()),
            other => Some(other),
        }
    }

    pub(crate) fn admit(&self, from: IpAddr) -> Result<ConnectionSlot, Bye> {
        let (from, mut counts) = (self.limit_key(from), lock(&self.counts));
        if is_over(&self.connections, from) {
            return Err(ByeCause::TooFast
                .because("your address has made too many connections; try again in a minute"));
        } else if counts.values().sum::<usize>() >= MAX_CONNECTIONS {
            return Err(ByeCause::Full
                .because(format!("this server is full: it holds {MAX_CONNECTIONS} connections")));
        } else if from.is_some() && counts.get(&from) >= Some(&MAX_FROM_ONE_ADDRESS) {
            return Err(ByeCause::Full
                .because(format!("one address may have {MAX_FROM_ONE_ADDRESS} connections")));
        }
        *counts.entry(from).or_default() += 1;
        Ok(ConnectionSlot(self.counts.clone(), from))
    }

    pub(crate) fn admit_request(&self, from: IpAddr) -> Result<(), ApiError> {
        let error = || Cause::Busy.because("your address has made too many requests");
        if is_over(&self.requests, self.limit_key(from)) { Err(error()) } else { Ok(()) }
    }

    pub(crate) fn admit_claim(&self, from: IpAddr) -> Result<(), ApiError> {
        let error = || Cause::Busy.because("your address has claimed too many names this hour");
        if is_over(&self.claims, self.limit_key(from)) { Err(error()) } else { Ok(()) }
    }

    pub(crate) fn open_connections(&self) -> usize {
        lock(&self.counts).values().sum()
    }
}

impl Drop for ConnectionSlot {
    fn drop(&mut self) {
        let mut counts = lock(&self.0);
        if *counts.entry(self.1).and_modify(|count| *count -= 1).or_default() == 0 {
            counts.remove(&self.1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_fill_the_server_and_a_closed_connection_frees_its_place() {
        let limits = RateLimits::new(Proxies(vec!["10.0.0.0/8".parse().unwrap()]).into());
        let admit = |from: &str| limits.admit(from.parse().unwrap());
        let mut slots =
            Vec::from_iter((0..350).map(|host| admit(&format!("2001:db8::{host}")).ok().unwrap()));
        assert_eq!(admit("2001:db8::ffff").err().unwrap().cause, ByeCause::Full);
        slots.pop();
        slots.push(admit("2001:db8::ffff").ok().unwrap());
        slots.extend(
            (350..MAX_CONNECTIONS)
                .map(|turn| admit(["127.0.0.1", "10.0.0.1"][turn % 2]).ok().unwrap()),
        );
        assert_eq!(admit("192.0.2.1").err().unwrap().cause, ByeCause::Full);
        slots.clear();
        assert_eq!(limits.open_connections(), 0);
        let error = (0..100_000).find_map(|_| admit("192.0.2.2").err());
        assert_eq!(error.unwrap().cause, ByeCause::TooFast);
    }
}
