mod http;
mod socket;

pub(in crate::client) use socket::Socket;
