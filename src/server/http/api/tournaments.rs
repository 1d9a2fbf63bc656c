//! A tournament's results, as JSON, as CSV and as a page.

use axum::{
    extract::{Path, State},
    http::{HeaderMap, header},
    response::{Html, IntoResponse},
};
use serde_json::{Value, json};

use super::{Json, JsonResult, Service, Shared, results_page};
use crate::{
    formats::standings_csv,
    protocol::{ApiResult, Cause, replay_path},
    server::{hub::SavedTournament, words::Words},
    text::quoted,
};

impl Service {
    async fn tournament(&self, id: &str) -> ApiResult<SavedTournament> {
        let not_found =
            |_| Cause::NotFound.because(format!("there is no tournament {}", quoted(id)));
        let id = id.parse().map_err(not_found)?;
        self.read(move |db| db.tournament(id)).await
    }
}

pub(super) async fn json(State(service): Shared, Path(id): Path<String>) -> JsonResult<Value> {
    let SavedTournament { id, bracket, .. } = service.tournament(&id).await?;
    let (state, mut games) = (bracket.state(id), json!(bracket.games));
    for (json, game) in games.as_array_mut().into_iter().flatten().zip(&bracket.games) {
        json["replay"] = json!(replay_path(game.replay));
    }
    let mut players = json!(state.players);
    for player in players.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
        // Only the room knows these.
        player.retain(|key, _| !["member", "connected"].contains(&key.as_str()));
    }
    let (rules, phase, matches) = (state.rules, state.phase, state.matches);
    Ok(Json(json!({
        "id": id, "rules": rules, "phase": phase, "players": players, "matches": matches, "games": games,
    })))
}

pub(super) async fn csv(
    State(service): Shared,
    Path(id): Path<String>,
) -> ApiResult<impl IntoResponse> {
    let saved = service.tournament(&id).await?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=standings.csv"),
    ];
    Ok((headers, standings_csv(&saved.bracket.state(saved.id))))
}

pub(super) async fn page(
    State(service): Shared,
    Path(id): Path<String>,
    request: HeaderMap,
) -> ApiResult<impl IntoResponse> {
    let languages = request.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let words = Words::accepted(languages.unwrap_or_default());
    let page = results_page::write(&service.tournament(&id).await?, words);
    // The page has no script, so none may run even if a name were to get past the escaping.
    let policy =
        [(header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'")];
    Ok((policy, Html(page)))
}
