//! The routes for other programs. They only read. Their names and fields are a promise: add to them.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{ConnectInfo, Path, Query, Request, State};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, ACCESS_CONTROL_EXPOSE_HEADERS, CONTENT_DISPOSITION, CONTENT_TYPE,
    LINK, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router};
use fourfall_net::Refusal;
use fourfall_net::message::MatchId;
use fourfall_net::ranking::{Feat, Listing, PAGE, Period, PublicRoom, RankingRow};
use fourfall_rooms::{Hub, Use};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::health;
use crate::node::Node;
use crate::store::window::Window;

const MOST_ROWS: u32 = 100;
const MOST_PAGES: u32 = 100_000;

type Shared = State<(Arc<Node>, Arc<Hub>)>;

/// It is answered as `{"error": SENTENCE}`.
struct Problem(StatusCode, String);

#[derive(Deserialize)]
struct Asked {
    /// From 1.
    page: Option<u32>,
    per_page: Option<u32>,
    period: Option<String>,
}

pub fn routes(node: &Arc<Node>, hub: &Arc<Hub>) -> Router {
    let state = (Arc::clone(node), Arc::clone(hub));
    let no_route = any(async || Problem(StatusCode::NOT_FOUND, "There is no such route.".into()));
    Router::new()
        .route("/api/matches/{id}", get(stored))
        .route("/api/matches/{id}/replay", get(replay))
        .route("/api/leaderboards/{mode}", get(leaderboard))
        .route("/api/rooms", get(rooms))
        .route("/api/", no_route.clone())
        .route("/api/{*other}", no_route)
        .method_not_allowed_fallback(async || {
            Problem(StatusCode::METHOD_NOT_ALLOWED, "Every route is a GET.".into())
        })
        .layer(from_fn_with_state(state.clone(), guard))
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .with_state(state)
}

async fn guard(
    State((_, hub)): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match hub.allows(hub.sender(peer.ip(), request.headers()), Use::Request) {
        true => next.run(request).await,
        false => Problem::from(Refusal::TooFast).into_response(),
    };
    let headers = [
        (ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        (ACCESS_CONTROL_EXPOSE_HEADERS, "Link, Content-Disposition"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn health(State((node, hub)): Shared) -> impl IntoResponse {
    let (is_well, report) = health::report(&node, &hub);
    (if is_well { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, Json(report))
}

async fn metrics(State((node, hub)): Shared) -> impl IntoResponse {
    ([(CONTENT_TYPE, "text/plain; version=0.0.4")], health::metrics(&node, &hub))
}

/// What could be no match's id is no match.
fn match_id(text: &str) -> Result<MatchId, Refusal> {
    text.parse().map_err(|_| Refusal::NoSuchMatch)
}

async fn stored(
    State((node, _)): Shared,
    id: Result<Path<String>, PathRejection>,
) -> Result<impl IntoResponse, Problem> {
    Ok(Json(node.ask(node.store.completed(match_id(&id?)?)).await?.ok_or(Refusal::NoSuchMatch)?))
}

async fn replay(
    State((node, hub)): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    id: Result<Path<String>, PathRejection>,
) -> Result<impl IntoResponse, Problem> {
    let id = match_id(&id?)?;
    let bytes = node.replay(id, None, hub.sender(peer.ip(), &headers)).await?;
    Ok(([(CONTENT_DISPOSITION, format!("attachment; filename=\"{id}.ffr\""))], bytes))
}

async fn leaderboard(
    State((node, _)): Shared,
    mode: Result<Path<String>, PathRejection>,
    asked: Result<Query<Asked>, QueryRejection>,
) -> Result<Response, Problem> {
    let (Path(mode), asked) = (mode?, Asked::checked(asked)?);
    let period = match asked.period.as_deref() {
        None if node.boards.solo(&mode).is_some_and(|mode| mode.daily) => Period::Day,
        None | Some("all") => Period::AllTime,
        Some("week") => Period::Week,
        Some("day") => Period::Day,
        Some(_) => return Err(Problem::bad("`period` must be all, week or day.")),
    };
    let entry = |RankingRow { place, player, name, feat, date, id, .. }| {
        let mut entry = json!({"place": place, "player": player, "name": name, "date": date, "match": id.to_string(), "replay": format!("/api/matches/{id}/replay")});
        match feat {
            Feat::Score(score) => entry["score"] = score.into(),
            Feat::TimeMs(time) => entry["time_ms"] = time.into(),
            Feat::Rating(rating) => entry["rating"] = rating.into(),
            Feat::Unfinished => {}
        }
        entry
    };
    Ok(asked.answer(node.leaderboard(&mode, period, asked.window()).await?, entry))
}

async fn rooms(
    State((node, _)): Shared,
    asked: Result<Query<Asked>, QueryRejection>,
) -> Result<Response, Problem> {
    let asked = Asked::checked(asked)?;
    let room = |PublicRoom { code, host, mode, players, seats, is_playing }| json!({"code": code.to_string(), "host": host, "mode": mode, "players": players, "seats": seats, "playing": is_playing});
    Ok(asked.answer(node.ask(node.store.public_rooms(asked.window())).await?, room))
}

impl Asked {
    fn checked(asked: Result<Query<Self>, QueryRejection>) -> Result<Self, Problem> {
        let is_within =
            |number: Option<u32>, most| number.is_none_or(|number| (1..=most).contains(&number));
        match asked {
            Ok(Query(own))
                if is_within(own.page, MOST_PAGES) && is_within(own.per_page, MOST_ROWS) =>
            {
                Ok(own)
            }
            _ => Err(Problem::bad(&format!(
                "`page` must be from 1 to {MOST_PAGES}, and `per_page` from 1 to {MOST_ROWS}, each given once."
            ))),
        }
    }

    fn window(&self) -> Window {
        Window { page: self.page.unwrap_or(1) - 1, rows: self.per_page.unwrap_or(PAGE) }
    }

    /// An array, with a `Link` to the next page if there is one.
    fn answer<T>(&self, listing: Listing<T>, row: impl Fn(T) -> Value) -> Response {
        let (window, period) = (
            self.window(),
            self.period.as_deref().filter(|own| own.bytes().all(|byte| byte.is_ascii_lowercase())),
        );
        let period = period.map(|period| format!("&period={period}")).unwrap_or_default();
        let next =
            format!("<?page={}&per_page={}{period}>; rel=\"next\"", window.page + 2, window.rows);
        (
            AppendHeaders(listing.has_more.then_some((LINK, next))),
            Json(listing.rows.into_iter().map(row).collect::<Vec<_>>()),
        )
            .into_response()
    }
}

impl Problem {
    fn bad(sentence: &str) -> Self {
        Self(StatusCode::BAD_REQUEST, sentence.into())
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal {
            Refusal::NoSuchMatch | Refusal::NoLeaderboard => StatusCode::NOT_FOUND,
            Refusal::DailyWithheld => StatusCode::FORBIDDEN,
            Refusal::TooFast => StatusCode::TOO_MANY_REQUESTS,
            _ => StatusCode::SERVICE_UNAVAILABLE,
        };
        Self(status, refusal.to_string())
    }
}

impl From<PathRejection> for Problem {
    fn from(_: PathRejection) -> Self {
        Self::bad("The address is not text.")
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"error": self.1}))).into_response()
    }
}
