use axum::extract::{Request, State};
use serde_json::{Value, json};

use super::{Json, JsonResult, Secret, Service, Shared, read_json};
use crate::{
    entropy::random_u64,
    protocol::{ApiResult, Cause, RoomCode, Search, Searching, check_line},
    server::{
        database::{Connection, new_id},
        hub::Contender,
    },
};

pub(super) async fn search(
    State(service): Shared,
    secret: Secret,
    request: Request,
) -> JsonResult<Searching> {
    let (search, own): (Search, _) = (read_json(request).await?, service.clone());
    check_line("a key", &search.key, 128)?;
    let searching = service.write(move |db| {
        let (player, now) = (secret.player(db)?, db.now()?);
        db.search(&player, &search, now, |db, pair| own.make_room(db, pair))
    });
    searching.await.map(Json)
}

pub(super) async fn leave(State(service): Shared, secret: Secret) -> JsonResult<Value> {
    service.write(move |db| secret.player(db).and_then(|own| db.leave_queue(&own))).await?;
    Ok(Json(json!({})))
}

impl Service {
    /// Creates the room before either player is told its code. If nobody joins, it closes by
    /// itself.
    fn make_room(&self, db: &mut Connection, pair: [Contender; 2]) -> ApiResult<RoomCode> {
        let code = loop {
            let code = RoomCode::random(random_u64());
            let owner =
                self.state.membership.as_ref().map(|own| db.other_owner(own.id, &code, true));
            if owner.transpose()?.flatten().is_none()
                && !self.state.with_hub(|hub| hub.has_room(&code))
            {
                break code;
            }
        };
        let made = self.state.with_hub(|hub| hub.reserve(&code, &self.quick_mode, new_id(), pair));
        made.map(|()| code).map_err(|why| Cause::Busy.because(why))
    }
}
