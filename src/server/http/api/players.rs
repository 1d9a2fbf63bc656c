use std::net::IpAddr;

use axum::{
    Extension,
    extract::{Request, State},
    http::Uri,
};
use serde_json::{Value, json};

use super::{Json, JsonResult, Secret, Shared, blocking, leaderboards::Query, read_json};
use crate::{
    protocol::{Cause, Name, PlayerProfile},
    server::database::{Connection, Player},
};

pub(super) async fn claim(
    State(service): Shared,
    Extension(from): Extension<IpAddr>,
    secret: Secret,
    request: Request,
) -> JsonResult<Player> {
    let (Name { name }, known) = (read_json(request).await?, secret.clone());
    match service.read(move |db| db.player_with(&known.0)).await {
        Err(error) if error.cause == Cause::UnknownSecret => {
            service.state.limits.admit_claim(from)?
        }
        found => return found.map(Json),
    }
    let player = service.write(move |db| db.claim(&name, &secret.0)).await?;
    tracing::info!(name = player.name, %from, "name claimed");
    Ok(Json(player))
}

pub(super) async fn profile(State(service): Shared, uri: Uri) -> JsonResult<PlayerProfile> {
    let name = Query::of(&uri).text("name");
    let name = name.ok_or_else(|| Cause::Malformed.because("this needs a `name`"))?;
    let profile = service.read(move |db| match db.player_named(&name)? {
        player if player.banned => Err(Cause::NotFound.because("that player is banned")),
        player => db.profile(&player),
    });
    profile.await.map(Json)
}

pub(super) async fn own_profile(
    State(service): Shared,
    secret: Secret,
) -> JsonResult<PlayerProfile> {
    service
        .read(move |db| db.player_with(&secret.0).and_then(|own| db.profile(&own)))
        .await
        .map(Json)
}

pub(super) async fn export(State(service): Shared, secret: Secret) -> JsonResult<Value> {
    let _turn = service.verifying.acquire().await;
    service
        .read(move |db| db.player_with(&secret.0).and_then(|own| db.export(&own)))
        .await
        .map(Json)
}

pub(super) async fn delete(State(service): Shared, secret: Secret) -> JsonResult<Value> {
    let delete = move |db: &mut Connection| {
        db.player_with(&secret.0).and_then(|own| db.delete_own_account(&own))
    };
    blocking(move || service.database.erase(delete)).await?;
    Ok(Json(json!({})))
}
