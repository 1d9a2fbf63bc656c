mod http;
mod socket;
mod tls;

pub(in crate::client) use socket::Socket;

const MAX_REDIRECTS: u32 = 5;
