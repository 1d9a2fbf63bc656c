//! The routes under `/api`, and the pages of tournaments. `docs/api.md` is their manual.

mod games;
mod leaderboards;
mod players;
mod queue;
mod results_page;
mod tournaments;

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    Extension, Json, Router,
    body::Body,
    extract::{FromRequestParts, Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header, request::Parts},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::{get, post, put},
};
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;
use tower_http::cors::{Any, CorsLayer};

use crate::{
    Mode,
    protocol::{About, ApiError, ApiResult, Cause, decode},
    server::{
        database::{Connection, DAY_MS, Database, Player, daily_mode, system_time},
        state::ServerState,
    },
};

/// How long an upload may take.
pub(super) const BODY_TIMEOUT: Duration = Duration::from_secs(120);
const MAX_JSON: usize = 4096;

struct Service {
    state: Arc<ServerState>,
    database: Arc<Database>,
    quick_mode: Mode,
    /// Limits how many large uploads are in memory at once.
    bulky: Semaphore,
    /// Limits how many replays are verified or exported at once.
    verifying: Arc<Semaphore>,
}

type Shared = State<Arc<Service>>;
type JsonResult<T> = ApiResult<Json<T>>;

pub(super) fn routes(
    state: Arc<ServerState>,
    database: Option<Arc<Database>>,
    quick_mode: Mode,
) -> Router {
    // The API uses no cookies, so any origin may call it.
    let any_page = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods(Any)
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(7200));
    let Some(database) = database else {
        let refuse = async || Cause::Unavailable.because("it could not be opened at the start");
        return Router::new().nest("/api", Router::new().fallback(refuse).layer(any_page));
    };
    let (bulky, verifying) = (Semaphore::new(16), Arc::new(Semaphore::new(4)));
    let service = Arc::new(Service { state, database, quick_mode, bulky, verifying });
    let api = Router::new()
        .route("/server", get(about))
        .route("/players", post(players::claim))
        .route("/profile", get(players::profile))
        .route("/me", get(players::own_profile).delete(players::delete))
        .route("/me/export", get(players::export))
        .route("/games", post(games::issue))
        .route("/games/{id}", put(games::submit))
        .route("/replays/{id}", get(games::replay))
        .route("/leaderboard/{mode}", get(leaderboards::of_mode))
        .route("/daily", get(leaderboards::of_daily))
        .route("/ratings", get(leaderboards::of_ratings))
        .route("/queue", post(queue::search).delete(queue::leave))
        .route("/tournaments/{id}", get(tournaments::json))
        .fallback(async || Cause::NotFound.because("there is no such route"))
        .layer(from_fn_with_state(service.clone(), admit))
        .layer(any_page);
    Router::new()
        .route("/tournaments/{id}", get(tournaments::page))
        .route("/tournaments/{id}/standings.csv", get(tournaments::csv))
        .route_layer(from_fn_with_state(service.clone(), admit))
        .nest("/api", api)
        .with_state(service)
}

async fn admit(
    State(service): Shared,
    Extension(from): Extension<IpAddr>,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    service.state.limits.admit_request(from)?;
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    Ok(response)
}

async fn about(State(service): Shared, Extension(from): Extension<IpAddr>) -> Json<About> {
    let mut servers = service.state.with_hub(|hub| hub.servers());
    servers.retain(|server| !server.is_loopback() || from.to_canonical().is_loopback());
    Json(About {
        id: service.database.id.clone(),
        servers,
        quick_mode: service.quick_mode.name().into(),
        daily_mode: daily_mode(system_time() / DAY_MS).into(),
    })
}

impl Service {
    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let database = self.database.clone();
        blocking(move || database.read(query)).await
    }

    async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Connection) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let database = self.database.clone();
        blocking(move || database.write(change)).await
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> ApiResult<T> + Send + 'static,
) -> ApiResult<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Cause::Unavailable.because(error))?
}

/// The player's secret, from the `Authorization: Bearer` header.
#[derive(Clone)]
struct Secret(String);

impl<S: Sync> FromRequestParts<S> for Secret {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        match value.and_then(|value| value.split_once(' ')) {
            Some((scheme, secret))
                if scheme.eq_ignore_ascii_case("bearer")
                    && (20..=128).contains(&secret.trim().len()) =>
            {
                Ok(Self(secret.trim().into()))
            }
            _ => Err(Cause::UnknownSecret.because(
                "this needs `Authorization: Bearer` and a secret of 20 to 128 characters",
            )),
        }
    }
}

impl Secret {
    /// Returns the secret's player, unless they are banned.
    fn player(&self, db: &mut Connection) -> ApiResult<Player> {
        db.player_with(&self.0)?.unless_banned()
    }
}

fn declared_length(headers: &HeaderMap) -> Option<usize> {
    headers.get(header::CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
}

async fn read_text(request: Request<Body>, limit: usize) -> ApiResult<String> {
    let oversized = || Cause::Oversized.because(format!("this request may have {limit} bytes"));
    let is_sized = match declared_length(request.headers()) {
        Some(length) if length > limit => return Err(oversized()),
        length => length.is_some(),
    };
    match tokio::time::timeout(BODY_TIMEOUT, axum::body::to_bytes(request.into_body(), limit)).await
    {
        Ok(Ok(bytes)) => Ok(crate::text::decode(&bytes)),
        Ok(Err(_)) if !is_sized => Err(oversized()),
        _ => Err(Cause::Busy.because("the request did not arrive whole")),
    }
}

async fn read_json<T: DeserializeOwned>(request: Request<Body>) -> ApiResult<T> {
    Ok(decode(&read_text(request, MAX_JSON).await?)?)
}

impl IntoResponse for ApiError {
    fn into_response(mut self) -> Response {
        let status = match self.cause {
            Cause::Malformed | Cause::Other => StatusCode::BAD_REQUEST,
            Cause::UnknownSecret => StatusCode::UNAUTHORIZED,
            Cause::Banned | Cause::NotYours | Cause::Private => StatusCode::FORBIDDEN,
            Cause::NotFound => StatusCode::NOT_FOUND,
            Cause::Taken | Cause::Reused => StatusCode::CONFLICT,
            Cause::Oversized => StatusCode::PAYLOAD_TOO_LARGE,
            Cause::Tampered
            | Cause::Undone
            | Cause::Unfinished
            | Cause::TooFast
            | Cause::Ahead
            | Cause::Abandoned => StatusCode::UNPROCESSABLE_ENTITY,
            Cause::Busy => StatusCode::TOO_MANY_REQUESTS,
            Cause::Unavailable => {
                // The details go to the operator's log, and not to the client.
                tracing::error!(error = self.error, "database failed");
                self.error = "the server cannot use its database just now".into();
                StatusCode::SERVICE_UNAVAILABLE
            }
        };
        (status, Json(self)).into_response()
    }
}
