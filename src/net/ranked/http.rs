//! One HTTP request, on the desktop and in a browser. On the desktop it blocks its thread.

/// Long enough to send the longest replay on a slow line.
const PATIENCE_MS: u32 = 120_000;
const BRIEF_PATIENCE_MS: u32 = 15_000;

pub(super) struct Request<'a> {
    pub method: &'a str,
    pub url: String,
    pub secret: Option<&'a str>,
    pub body: Option<String>,
}

impl Request<'_> {
    fn patience_ms(&self) -> u32 {
        let is_bulky =
            self.method == "PUT" || self.url.ends_with("/export") || self.url.contains("/replays/");
        if is_bulky { PATIENCE_MS } else { BRIEF_PATIENCE_MS }
    }

    /// The answer's status and text, or why there is none.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) async fn send(self) -> Result<(u16, String), String> {
        use std::{sync::LazyLock, time::Duration};

        use crate::store::{Limit, disk};

        // As direct as the WebSocket, and a secret never follows a redirect.
        static AGENT: LazyLock<ureq::Agent> = LazyLock::new(|| {
            let config =
                ureq::Agent::config_builder().proxy(None).max_redirects(0).max_idle_connections(0);
            let config =
                config.http_status_as_error(false).timeout_connect(Some(Duration::from_secs(5)));
            config.tls_config(crate::net::tls::for_http()).build().into()
        });
        let patience = Some(Duration::from_millis(self.patience_ms().into()));
        let mut head = ureq::http::Request::builder().method(self.method).uri(&self.url);
        if let Some(secret) = self.secret {
            head = head.header("authorization", format!("Bearer {secret}"));
        }
        let answer = (|| match &self.body {
            Some(body) => AGENT
                .run(AGENT.configure_request(head.body(body)?).timeout_global(patience).build()),
            None => {
                AGENT.run(AGENT.configure_request(head.body(())?).timeout_global(patience).build())
            }
        })();
        let answer = answer.map_err(|error| error.into_io().to_string())?;
        let status = answer.status().as_u16();
        let text = disk::read_stream(answer.into_body().into_reader(), Limit::Large);
        Ok((status, text.map_err(|error| error.to_string())?))
    }

    /// The answer's status and text, or why there is none.
    #[cfg(target_arch = "wasm32")]
    pub(super) async fn send(self) -> Result<(u16, String), String> {
        use wasm_bindgen::{JsCast as _, JsValue};
        use wasm_bindgen_futures::JsFuture;
        use web_sys::{AbortSignal, Headers, RequestInit, Response};

        let exchange = async {
            let (init, headers) = (RequestInit::new(), Headers::new()?);
            if let Some(secret) = self.secret {
                headers.set("authorization", &format!("Bearer {secret}"))?;
            }
            init.set_method(self.method);
            init.set_headers(&headers);
            init.set_signal(Some(&AbortSignal::timeout_with_u32(self.patience_ms())));
            self.body.iter().for_each(|body| init.set_body(&body.into()));
            let asked =
                web_sys::window().ok_or(JsValue::NULL)?.fetch_with_str_and_init(&self.url, &init);
            let answer: Response = JsFuture::from(asked).await?.unchecked_into();
            let text = JsFuture::from(answer.text()?).await?.as_string();
            Ok::<_, JsValue>((answer.status(), text.unwrap_or_default()))
        };
        exchange.await.map_err(|_| "it does not answer".into())
    }
}
