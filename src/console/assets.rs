//! The pages and their files, which are built into the program.

use axum::Router;
use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use include_dir::{Dir, include_dir};

use super::refusal::Refusal;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/console/pages");

const PAGES: [(&str, &str); 6] = [
    ("/", "host.html"),
    ("/board", "board.html"),
    ("/audience", "audience.html"),
    ("/matches", "matches.html"),
    ("/nim", "nim.html"),
    ("/gomoku", "gomoku.html"),
];

pub fn routes() -> Router {
    let by_name = get(async |uri: Uri| file(uri.path().trim_start_matches("/static/")));
    let mut router = Router::new().route("/static/{*name}", by_name);
    for (path, name) in PAGES {
        router = router.route(path, get(async || file(name)));
    }
    router
}

fn file(name: &str) -> Result<Response, Refusal> {
    let (file, media_type) = (FILES.get_file(name).zip(media_type(name)))
        .ok_or_else(|| Refusal::not_found("there is no such file"))?;
    Ok(([(CONTENT_TYPE, media_type)], file.contents()).into_response())
}

fn media_type(name: &str) -> Option<&'static str> {
    Some(match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        _ => return None,
    })
}
