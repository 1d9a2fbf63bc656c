use axum::extract::{Path, Request, State};

use super::{Json, JsonResult, Secret, Service, Shared, declared_length, read_json, read_text};
use crate::{
    Replay,
    protocol::{ApiResult, Cause, Receipt, Ticket},
    server::{database::PreparedResult, state::lower_priority, verification::verify},
    text::quoted,
};

const MAX_REPLAY: usize = 16 << 20;
/// The size of a replay of an hour of fast play.
const TYPICAL_REPLAY: usize = 256 << 10;

fn number(id: &str) -> ApiResult<u64> {
    id.parse()
        .map_err(|_| Cause::NotFound.because(format!("{} is not a game's number", quoted(id))))
}

pub(super) async fn issue(
    State(service): Shared,
    secret: Secret,
    request: Request,
) -> JsonResult<Ticket> {
    let wanted = read_json(request).await?;
    service
        .write(move |db| secret.player(db).and_then(|own| db.issue(&own, &wanted)))
        .await
        .map(Json)
}

pub(super) async fn submit(
    State(service): Shared,
    Path(id): Path<String>,
    secret: Secret,
    request: Request,
) -> JsonResult<Receipt> {
    let (id, own) = (number(&id)?, secret.clone());
    // A deleted player's tickets are gone too. `NotFound` tells their client to stop sending the
    // game.
    let player = service
        .read(move |db| {
            own.player(db).or_else(|error| match error.cause {
                Cause::UnknownSecret => db.check_known(id).and(Err(error)),
                _ => Err(error),
            })
        })
        .await?;
    let is_bulky = declared_length(request.headers()).is_none_or(|length| length > TYPICAL_REPLAY);
    let place = is_bulky.then(|| service.bulky.try_acquire()).transpose();
    let _place =
        place.map_err(|_| Cause::Busy.because("the server is busy with other long games"))?;
    let text = read_text(request, MAX_REPLAY).await?;
    let (name, database) = (player.name.clone(), service.database.clone());
    let checked = service.in_background(move || {
        let replay: Replay = text.parse()?;
        match database.read(|db| db.ticket(&player, id))? {
            Some(issued) => Ok(Checked::New(verify(&issued, &replay)?.prepare())),
            None => database.read(|db| db.repeat_receipt(&player, id, &replay)).map(Checked::Known),
        }
    });
    let receipt = match checked.await {
        Ok(Checked::New(game)) => {
            service
                .write(move |db| secret.player(db).and_then(|own| db.store_result(&own, id, &game)))
                .await
        }
        Ok(Checked::Known(receipt)) => Ok(receipt),
        Err(error) => Err(error),
    };
    match &receipt {
        Ok(receipt) => tracing::info!(id, name, value = receipt.value, "result stored"),
        Err(error) => tracing::warn!(id, name, cause = ?error.cause, "result refused"),
    }
    receipt.map(Json)
}

enum Checked {
    New(PreparedResult),
    Known(Receipt),
}

pub(super) async fn replay(
    State(service): Shared,
    Path(id): Path<String>,
    secret: ApiResult<Secret>,
) -> ApiResult<String> {
    let (id, secret) = (number(&id)?, secret.ok().map(|secret| secret.0));
    service
        .read(move |db| db.check_visible(id, secret.as_deref()).and_then(|()| db.replay(id)))
        .await
}

impl Service {
    /// Runs `work` on a low-priority thread, so that it does not slow the rooms.
    async fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let turn = self.verifying.clone().acquire_owned().await;
        let (sender, done) = tokio::sync::oneshot::channel();
        std::thread::spawn(move || {
            lower_priority();
            _ = sender.send(work());
            drop(turn);
        });
        done.await.map_err(|_| Cause::Unavailable.because("a replay could not be checked"))?
    }
}
