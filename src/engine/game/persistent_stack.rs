use std::sync::Arc;

/// A stack whose copies share their entries, so that copying a long game costs nothing extra.
#[derive(Clone)]
pub(super) struct PersistentStack<T>(Option<Arc<Layer<T>>>);

struct Layer<T> {
    top: T,
    below: PersistentStack<T>,
}

impl<T: Clone> PersistentStack<T> {
    pub(super) fn new() -> Self {
        Self(None)
    }

    pub(super) fn push(&mut self, top: T) {
        let below = Self(self.0.take());
        self.0 = Some(Arc::new(Layer { top, below }));
    }

    pub(super) fn pop(&mut self) -> Option<T> {
        let layer = self.0.take()?;
        *self = layer.below.clone();
        Some(layer.top.clone())
    }
}

impl<T> Drop for PersistentStack<T> {
    /// Dropping layer by layer keeps a long game from overflowing the call stack.
    fn drop(&mut self) {
        while let Some(mut layer) = self.0.take().and_then(Arc::into_inner) {
            self.0 = layer.below.0.take();
        }
    }
}
