use std::{
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex},
};

/// A connection to the server that the test can cut.
pub struct Proxy {
    pub address: String,
    streams: Arc<Mutex<Vec<TcpStream>>>,
}

impl Proxy {
    pub fn to(server: &str) -> Self {
        let (listener, server) = (TcpListener::bind("127.0.0.1:0").unwrap(), server.to_owned());
        let proxy =
            Self { address: listener.local_addr().unwrap().to_string(), streams: Arc::default() };
        let streams = proxy.streams.clone();
        std::thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(&server) else { continue };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    std::thread::spawn(move || {
                        _ = std::io::copy(&mut from, &mut to);
                        _ = to.shutdown(Shutdown::Write);
                    });
                }
                streams.lock().unwrap().extend([near, far]);
            }
        });
        proxy
    }

    pub fn cut(&self) {
        self.streams
            .lock()
            .unwrap()
            .drain(..)
            .for_each(|stream| _ = stream.shutdown(Shutdown::Both));
    }
}
