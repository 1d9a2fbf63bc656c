//! HTTP requests in a browser, with `fetch`.

use wasm_bindgen::{JsCast as _, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, RequestRedirect, Response};

use crate::client::transport::{HttpResponse, Request};

impl Request<'_> {
    /// Returns the response, or the reason that there is none.
    pub(in crate::client) async fn send(self) -> Result<HttpResponse, String> {
        let exchange = async {
            let (init, headers) = (RequestInit::new(), Headers::new()?);
            if let Some(secret) = self.secret {
                headers.set("authorization", &format!("Bearer {secret}"))?;
                init.set_redirect(RequestRedirect::Error);
            }
            init.set_method(self.method);
            init.set_headers(&headers);
            init.set_signal(Some(&AbortSignal::timeout_with_u32(self.timeout_ms())));
            self.body.iter().for_each(|body| init.set_body(&body.into()));
            let asked =
                web_sys::window().ok_or(JsValue::NULL)?.fetch_with_str_and_init(&self.url, &init);
            let answer: Response = JsFuture::from(asked).await?.unchecked_into();
            let text = JsFuture::from(answer.text()?).await?.as_string();
            let (status, text) = (answer.status(), text.unwrap_or_default());
            Ok::<_, JsValue>(HttpResponse { status, text, url: answer.url() })
        };
        exchange.await.map_err(|_| "it does not answer".into())
    }
}
