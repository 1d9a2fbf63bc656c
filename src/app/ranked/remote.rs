use std::sync::{Arc, OnceLock};

use egui::Context;

use crate::protocol::ApiError;

/// The answer to a request, which may still be on its way.
pub(in crate::app) struct Remote<T>(Arc<OnceLock<Result<T, ApiError>>>);

impl<T: Send + Sync + 'static> Remote<T> {
    #[cfg(not(target_arch = "wasm32"))]
    pub(in crate::app) fn ask(
        ctx: &Context,
        request: impl Future<Output = Result<T, ApiError>> + Send + 'static,
    ) -> Self {
        let (remote, deliver) = Self::pending(ctx);
        std::thread::spawn(move || deliver(pollster::block_on(request)));
        remote
    }

    #[cfg(target_arch = "wasm32")]
    pub(in crate::app) fn ask(
        ctx: &Context,
        request: impl Future<Output = Result<T, ApiError>> + 'static,
    ) -> Self {
        let (remote, deliver) = Self::pending(ctx);
        wasm_bindgen_futures::spawn_local(async move { deliver(request.await) });
        remote
    }

    fn pending(ctx: &Context) -> (Self, impl FnOnce(Result<T, ApiError>) + use<T>) {
        let (answer, ctx) = (Arc::new(OnceLock::new()), ctx.clone());
        (Self(answer.clone()), move |outcome| {
            _ = answer.set(outcome);
            ctx.request_repaint();
        })
    }

    pub(in crate::app) fn get(&self) -> Option<&Result<T, ApiError>> {
        self.0.get()
    }

    pub(in crate::app) fn value(&self) -> Option<&T> {
        self.get()?.as_ref().ok()
    }
}
