use std::time::UNIX_EPOCH;

use axum::{
    extract::{Path, State},
    http::Uri,
};

use super::{Json, JsonResult, Shared};
use crate::{
    Mode, Setup,
    protocol::{ApiError, ApiResult, Cause, Page},
    server::database::{Board, Connection, DAY_MS, PageRequest, Period},
};

const DEFAULT_PAGE: u64 = 50;
const LONGEST_PAGE: u64 = 200;

pub(super) struct Query(Vec<(String, String)>);

fn expected(name: &str, what: &str) -> ApiError {
    Cause::Malformed.because(format!("`{name}` is {what}"))
}

impl Query {
    pub(super) fn of(uri: &Uri) -> Self {
        Self(
            form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes())
                .into_owned()
                .collect(),
        )
    }

    pub(super) fn text(&self, name: &str) -> Option<String> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone())
    }

    fn bots(&self) -> ApiResult<bool> {
        match self.text("bots").map(|text| text.to_lowercase()).as_deref() {
            None | Some("false" | "0") => Ok(false),
            Some("true" | "1") => Ok(true),
            Some(_) => Err(expected("bots", "true or false")),
        }
    }

    /// The day that the query names, or else today.
    fn day(&self, db: &mut Connection) -> ApiResult<u64> {
        let Some(date) = self.text("day") else { return Ok(db.now()? / DAY_MS) };
        let start = humantime::parse_rfc3339(&format!("{date}T00:00:00Z")).ok();
        let since = start.and_then(|start| start.duration_since(UNIX_EPOCH).ok());
        let since = since.ok_or_else(|| expected("day", "a date such as 2027-01-31"))?;
        Ok(since.as_millis() as u64 / DAY_MS)
    }

    fn page(&self) -> ApiResult<PageRequest> {
        let limit = self.text("limit").map_or(Some(DEFAULT_PAGE), |text| text.parse().ok());
        let limit = limit.filter(|limit| (1..=LONGEST_PAGE).contains(limit));
        let limit = limit.ok_or_else(|| expected("limit", &format!("from 1 to {LONGEST_PAGE}")))?;
        Ok(PageRequest { after: self.text("after"), limit, player: self.text("player") })
    }
}

pub(super) async fn of_mode(
    State(service): Shared,
    Path(mode): Path<String>,
    uri: Uri,
) -> JsonResult<Page> {
    let query = Query::of(&uri);
    let page = service.read(move |db| {
        let usual =
            Setup::new(&Mode::named(&mode).map_err(|error| Cause::NotFound.because(error))?, 0);
        let setup = query
            .text("difficulty")
            .iter()
            .try_fold(usual, |setup, name| setup.with_difficulty(name))?;
        let period = match query.text("period").as_deref() {
            None | Some("all") => Period::AllTime,
            Some("week") => Period::WeekOf(query.day(db)?),
            Some(_) => return Err(expected("period", "all or week")),
        };
        let mode = setup.mode().name();
        let board = Board::of_mode(mode, setup.difficulty(), query.bots()?, period);
        Ok(Page { mode: mode.into(), ..db.page(&board, &query.page()?)? })
    });
    page.await.map(Json)
}

pub(super) async fn of_daily(State(service): Shared, uri: Uri) -> JsonResult<Page> {
    let query = Query::of(&uri);
    let page = service.read(move |db| {
        let day = query.day(db)?;
        let page = db.page(&Board::of_daily(day, query.bots()?), &query.page()?)?;
        Ok(Page { mode: db.mode_of_daily(day)?, ..page })
    });
    page.await.map(Json)
}

pub(super) async fn of_ratings(State(service): Shared, uri: Uri) -> JsonResult<Page> {
    let request = Query::of(&uri).page()?;
    let page = service.read(move |db| db.page(&Board::of_ratings(), &request)).await?;
    Ok(Json(Page { mode: service.quick_mode.name().into(), ..page }))
}
