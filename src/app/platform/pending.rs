//! Network requests that run beside the frames.

use std::sync::{Arc, OnceLock};

use egui::Context;

use super::{Spawnable, spawn};
use crate::protocol::ApiError;

/// The answer to a request, which may still be on its way.
pub struct Pending<T>(Arc<OnceLock<Result<T, ApiError>>>);

impl<T: Send + Sync + 'static> Pending<T> {
    pub fn start(
        ctx: &Context,
        request: impl Future<Output = Result<T, ApiError>> + Spawnable,
    ) -> Self {
        let (answer, ctx) = (Arc::new(OnceLock::new()), ctx.clone());
        let pending = Self(answer.clone());
        spawn(async move {
            _ = answer.set(request.await);
            ctx.request_repaint();
        });
        pending
    }

    pub fn get(&self) -> Option<&Result<T, ApiError>> {
        self.0.get()
    }

    pub fn value(&self) -> Option<&T> {
        self.get()?.as_ref().ok()
    }
}
