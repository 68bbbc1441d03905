"""The pages that need no seat."""

from collections.abc import Collection
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher
from tornado.web import RequestHandler

from wordgame.errors import WordGameError
from wordgame.formats.codes import read_code
from wordgame.formats.links import link_to_code
from wordgame.publishing.theme.edition import Edition
from wordgame.publishing.workbook import FollowedWorkbook

# Nothing may come from another host. Voilà's front end needs the inline, eval and blob sources.
_POLICY = (
    "default-src 'self' data: blob:; "
    "script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; "
    "style-src 'self' 'unsafe-inline'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'self'"
)
_RETRY_SECONDS = 15
_ERRORS = {
    403: ("Not allowed", "This server does not answer that request."),
    404: ("No such page", "There is nothing at this address."),
    503: (
        "The workbook is full",
        "Every seat is taken just now. This page will try again by itself in a few seconds.",
    ),
}
_OTHER_ERROR = ("Something went wrong", "Please try again. Your saved games are safe.")


class SitePage(RequestHandler):
    """Gives a handler our headers, and error pages that hold no detail."""

    @property
    def edition(self) -> Edition:
        edition: Edition = self.settings["edition"]
        return edition

    @property
    def workbook(self) -> FollowedWorkbook:
        workbook: FollowedWorkbook = self.settings["workbook"]
        return workbook

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", " ".join([_POLICY, *self.settings["embed_in"]]))
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        if self.settings.get("is_short_of_files"):
            self.set_header("Connection", "close")

    def write_error(self, status_code: int, **_: Any) -> None:
        title, text = _ERRORS.get(status_code, _OTHER_ERROR)
        retry = _RETRY_SECONDS if status_code == 503 else None
        if retry:
            self.set_header("Retry-After", retry)
        self._finish_with("notice.html", title=title, text=text, retry=retry)

    def _finish_with(self, template: str, **context: Any) -> None:
        self.finish(self.edition.render(template, self.workbook.latest(), **context))


class UnknownHost(Matcher):
    """Matches requests that name a host not ours, as after DNS rebinding."""

    def __init__(self, allowed: Collection[str]) -> None:
        self._allowed = allowed

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return None if request.host_name.strip("[]").lower() in self._allowed else {}


class Refusal(SitePage):
    def initialize(self, status: int) -> None:
        self._refusal = status

    def prepare(self) -> None:
        self.send_error(self._refusal)


class StartPage(SitePage):
    """Links every page, and sends a share code to the page that opens it."""

    def get(self) -> None:
        code, problem = self.get_argument("code", ""), ""
        if code:
            try:
                link = link_to_code(read_code(code), self.edition.folder)
                return self.redirect(link + "&embed" * ("embed" in self.request.arguments))
            except WordGameError as error:
                problem = str(error)
        return self._finish_with("start.html", code=code[:200], problem=problem)
