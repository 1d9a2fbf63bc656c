//! HTTP requests on the desktop. They block their thread, although `send` is `async` as in a browser.

use std::{sync::LazyLock, time::Duration};

use ureq::ResponseExt as _;

use super::{MAX_REDIRECTS, tls};
use crate::{
    client::transport::{HttpResponse, Request},
    store::{Limit, disk},
};

impl Request<'_> {
    /// Returns the response, or the reason that there is none.
    pub(in crate::client) async fn send(self) -> Result<HttpResponse, String> {
        // Proxy settings are ignored, because the WebSocket ignores them too.
        static AGENT: LazyLock<ureq::Agent> = LazyLock::new(|| {
            let config = ureq::Agent::config_builder().proxy(None).max_idle_connections(0);
            let config =
                config.http_status_as_error(false).timeout_connect(Some(Duration::from_secs(5)));
            config.tls_config(tls::for_http()).build().into()
        });
        let mut head = ureq::http::Request::builder().method(self.method).uri(&self.url);
        if let Some(secret) = self.secret {
            head = head.header("authorization", format!("Bearer {secret}"));
        }
        let answer = match &self.body {
            Some(body) => head.body(body).map(|request| self.run(&AGENT, request)),
            None => head.body(()).map(|request| self.run(&AGENT, request)),
        };
        let answer = answer.map_err(|error| error.to_string())?;
        let answer = answer.map_err(|error| error.into_io().to_string())?;
        let (status, url) = (answer.status().as_u16(), answer.get_uri().to_string());
        let text = disk::read_stream(answer.into_body().into_reader(), Limit::Large);
        Ok(HttpResponse { status, text: text.map_err(|error| error.to_string())?, url })
    }

    fn run(
        &self,
        agent: &ureq::Agent,
        request: ureq::http::Request<impl ureq::AsSendBody>,
    ) -> Result<ureq::http::Response<ureq::Body>, ureq::Error> {
        let request = agent
            .configure_request(request)
            .timeout_global(Some(Duration::from_millis(self.timeout_ms().into())))
            .max_redirects(if self.secret.is_some() { 0 } else { MAX_REDIRECTS })
            .https_only(self.url.starts_with("https:"));
        agent.run(request.build())
    }
}
