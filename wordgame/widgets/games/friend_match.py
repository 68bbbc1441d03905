"""Word Mastermind with a friend who is elsewhere. The links carry the whole match."""

from functools import partial
from secrets import randbits
from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.match_links import read_match_link, write_match_link
from wordgame.formats.results import checked_name
from wordgame.formats.saves.friend_match import KeptMatch, load_match, save_match
from wordgame.jobs import Job, at_once, in_turn
from wordgame.mastermind.play.link_match import LinkMatch, Seat
from wordgame.prose import counted, number_word
from wordgame.widgets.base.confirmation import Confirmation
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.storage import Records
from wordgame.widgets.games.commentary import clue_given
from wordgame.widgets.games.game_review import GameReview, review_of

_PREFIX = "wordgame.friend."
_BLANK = KeptMatch(LinkMatch((Seat(), Seat())), 0)
_STANDING = {
    "guess": "your turn to guess",
    "hide": "your turn to hide a word",
    "wait": "waiting for their link",
    "over": "finished",
}


class FriendMatch(Panel):
    """Challenge a friend by link, or open the link that one has sent."""

    _template = "friend_match"

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._records = self._hold(Records(self._storage, _PREFIX))
        self._confirmation = self._hold(Confirmation(self._screen))
        self._key = ""
        self._reviews: list[GameReview] = []
        self._draw()

    @property
    def _kept(self) -> dict[str, KeptMatch]:
        """The latest first."""
        found = ((key, self._records.read(key, load_match)) for key in self._records.texts)
        return dict(sorted(((k, it) for k, it in found if it), key=lambda pair: -pair[1].order))

    @property
    def _current(self) -> KeptMatch:
        return self._records.read(self._key, load_match) or _BLANK

    def _put(self, kept: KeptMatch) -> None:
        """A challenge may be sent to many, so a match is known by both its players."""
        first, second = kept.match.seats
        key = f"{_PREFIX}{first.token:x}-{second.token:x}"
        latest = max((each.order for each in self._kept.values()), default=0)
        self._records.put(key, save_match(kept._replace(order=latest + 1)))
        self._turn_to(key)

    def _turn_to(self, key: str) -> None:
        if key != self._key:
            self._long_work.drop()
            self._key, self._reviews = key, []
            self._screen.say("")

    def _context(self) -> dict[str, Any]:
        match, seat, notepad, _ = self._current
        phase, kept = match.phase(seat), self._kept
        seats = (0, 1) if phase == "over" else (seat,)
        halves = {each: half for each in seats if (half := match.half(each))}
        return {
            "phase": phase,
            "own": match.seats[seat],
            "friend": match.seats[1 - seat].name or "your friend",
            "half": halves.get(seat),
            "columns": [(self._title(each), half.clues) for each, half in halves.items()],
            "marks": notepad.marks if phase == "guess" else {},
            "verdict": match.verdict if phase == "over" else "",
            "is_challenger": seat == 0,
            "link": write_match_link(match, self._screen.address),
            "name": next(filter(None, (it.match.seats[it.seat].name for it in kept.values())), ""),
            "reviews": self._reviews,
            "others": {key: _described(it) for key, it in kept.items() if key != self._key},
        }

    def _title(self, seat: int) -> str:
        match, own, *_ = self._current
        return f"{match.name(seat)} guesses" if match.phase(own) == "over" else "You guess"

    def _for_script(self) -> dict[str, Any]:
        if not self._screen.has_arrived:
            return {}
        open_ones = (it for it in self._kept.values() if it.match.phase(it.seat) != "over")
        return {"progress": next(map(_described, open_ones), "")}

    def _resume(self, event: Event) -> None:
        self._turn_to(next(iter(self._kept), ""))
        if event.text():
            self._do_open_link(event)
            if event.is_reload:
                self._screen.say("")

    def _do_open_link(self, event: Event) -> None:
        sent = read_match_link(event.text() or event.text("link"))
        kept, news = self._merged(sent)
        if kept.seat == 0 and sent.seats[1].token:
            self._records.put(f"{_PREFIX}{sent.seats[0].token:x}-0", None)
        self._put(kept)
        self._screen.say(news)
        self._screen.focus("[data-home]")

    def _merged(self, sent: LinkMatch) -> tuple[KeptMatch, str]:
        """What this browser makes of a link, given what it has of that match already."""
        first, second = sent.seats
        known = [
            it
            for it in self._kept.values()
            if it.match.seats[0].token == first.token
            and second.token in (0, it.match.seats[1].token)
        ]
        if sent.phase(0) == "over":
            return KeptMatch(sent, known[0].seat if known else 1), ""
        sender = int(bool(second.token))
        if known and known[0].seat == sender:
            return known[0], "That is your own link, which is for your friend to open."
        if known:
            return known[0], "You have opened that link before. Here is the match as it stands."
        match = sent if sender else sent.with_seat(1, Seat(_new_token()))
        word = f"a {number_word(len(first.word))}-letter word"
        who = sent.seats[sender].name or "Your friend"
        return KeptMatch(match, 1 - sender), f"{who} has hidden {word}. Make your first guess."

    def _do_hide(self, event: Event) -> None:
        kept = self._current
        match = kept.match if kept is not _BLANK else LinkMatch((Seat(_new_token()), Seat()))
        name = event.text("name").strip()
        self._put(
            kept._replace(
                match=match.hide(kept.seat, event.text("word"), name and checked_name(name))
            )
        )
        self._screen.say("Your link is ready to copy.", "quiet")
        self._screen.focus("[data-home]")

    def _do_guess(self, event: Event) -> None:
        kept = self._current
        match = kept.match.guess(kept.seat, event.text("entry"))
        self._put(kept._replace(match=match))
        if half := match.half(kept.seat):
            found = f" You found it in {counted(len(half.clues), 'turn')}." * half.over
            self._screen.say(clue_given(half.clues) + found)

    def _do_mark(self, event: Event) -> None:
        if (kept := self._current) is not _BLANK:
            self._put(kept._replace(notepad=kept.notepad.pressed(event.text())))

    def _do_give_up(self, _: Event) -> None:
        def concede() -> None:
            kept = self._current
            self._put(kept._replace(match=kept.match.give_up(kept.seat)))
            self._screen.say(f"You gave up. The word was {kept.match.seats[1 - kept.seat].word}.")

        self._confirmation.ask("Give up and see the word?", "Yes, give up", concede)

    def _do_review(self, _: Event) -> None:
        match, seat = self._current[:2]
        if match.phase(seat) != "over":
            raise WordGameError("The review comes after the match.")
        self._long_work.start("Reviewing every turn…", self._reviewing(match))

    def _reviewing(self, match: LinkMatch) -> Job[None]:
        halves = ((f"{match.name(seat)}'s guesses", match.half(seat)) for seat in (0, 1))
        self._reviews = yield from in_turn(
            [
                at_once(partial(review_of, title, half.clues, half.lexicon, "familiar"))
                for title, half in halves
                if half and half.clues
            ]
        )
        self._screen.say("The review is below.", "quiet")

    def _do_new(self, _: Event) -> None:
        self._leave_for("")

    def _do_open_kept(self, event: Event) -> None:
        self._put(self._kept[event.choice(self._kept)])
        self._leave_for(self._key)

    def _leave_for(self, key: str) -> None:
        self._turn_to(key)
        self._screen.effects["code"] = ""
        self._screen.focus("[data-home]")

    def _do_remove_kept(self, event: Event) -> None:
        remove = partial(self._records.put, event.choice(self._kept), None)
        self._confirmation.ask("Remove that match?", "Yes, remove it", remove, "Keep it")


def _new_token() -> int:
    return 1 + randbits(40)


def _described(kept: KeptMatch) -> str:
    match, seat, *_ = kept
    friend = match.seats[1 - seat].name
    title = f"Against {friend}" if friend else ("Your challenge", "A friend's challenge")[seat]
    return f"{title}: {_STANDING[match.phase(seat)]}"
