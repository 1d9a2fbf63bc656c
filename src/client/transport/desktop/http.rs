//! One HTTP request, on the desktop and in a browser. On the desktop it blocks its thread.

/// Long enough to send the longest replay on a slow line.
const PATIENCE_MS: u32 = 120_000;
const BRIEF_PATIENCE_MS: u32 = 15_000;

/// One without a secret follows redirects.
pub(super) struct Request<'a> {
    pub method: &'a str,
    pub url: String,
    pub secret: Option<&'a str>,
    pub body: Option<String>,
}

pub(super) struct Answer {
    pub status: u16,
    pub text: String,
    /// Where it came from in the end.
    pub url: String,
}

impl Request<'_> {
    fn patience_ms(&self) -> u32 {
        let is_bulky =
            self.method == "PUT" || self.url.ends_with("/export") || self.url.contains("/replays/");
        if is_bulky { PATIENCE_MS } else { BRIEF_PATIENCE_MS }
    }

    /// The answer, or why there is none.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) async fn send(self) -> Result<Answer, String> {
        use std::{sync::LazyLock, time::Duration};

        use ureq::ResponseExt as _;

        use crate::store::{Limit, disk};

        // As direct as the WebSocket.
        static AGENT: LazyLock<ureq::Agent> = LazyLock::new(|| {
            let config = ureq::Agent::config_builder().proxy(None).max_idle_connections(0);
            let config =
                config.http_status_as_error(false).timeout_connect(Some(Duration::from_secs(5)));
            config.tls_config(crate::net::tls::for_http()).build().into()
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
        Ok(Answer { status, text: text.map_err(|error| error.to_string())?, url })
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn run(
        &self,
        agent: &ureq::Agent,
        request: ureq::http::Request<impl ureq::AsSendBody>,
    ) -> Result<ureq::http::Response<ureq::Body>, ureq::Error> {
        let request = agent
            .configure_request(request)
            .timeout_global(Some(std::time::Duration::from_millis(self.patience_ms().into())))
            .max_redirects(if self.secret.is_some() { 0 } else { crate::net::MAX_REDIRECTS })
            .https_only(self.url.starts_with("https:"));
        agent.run(request.build())
    }

    /// The answer, or why there is none.
    #[cfg(target_arch = "wasm32")]
    pub(super) async fn send(self) -> Result<Answer, String> {
        use wasm_bindgen::{JsCast as _, JsValue};
        use wasm_bindgen_futures::JsFuture;
        use web_sys::{AbortSignal, Headers, RequestInit, RequestRedirect, Response};

        let exchange = async {
            let (init, headers) = (RequestInit::new(), Headers::new()?);
            if let Some(secret) = self.secret {
                headers.set("authorization", &format!("Bearer {secret}"))?;
                init.set_redirect(RequestRedirect::Error);
            }
            init.set_method(self.method);
            init.set_headers(&headers);
            init.set_signal(Some(&AbortSignal::timeout_with_u32(self.patience_ms())));
            self.body.iter().for_each(|body| init.set_body(&body.into()));
            let asked =
                web_sys::window().ok_or(JsValue::NULL)?.fetch_with_str_and_init(&self.url, &init);
            let answer: Response = JsFuture::from(asked).await?.unchecked_into();
            let text = JsFuture::from(answer.text()?).await?.as_string();
            let (status, text) = (answer.status(), text.unwrap_or_default());
            Ok::<_, JsValue>(Answer { status, text, url: answer.url() })
        };
        exchange.await.map_err(|_| "it does not answer".into())
    }
}
