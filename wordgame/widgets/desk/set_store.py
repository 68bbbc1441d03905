"""The desk's sets and results in the browser's storage. None goes unless the teacher removes it."""

from collections.abc import Callable, Iterable
from hashlib import sha256

from wordgame.formats.results import PupilResult, write_result
from wordgame.formats.saves import desk as saves
from wordgame.formats.saves.desk import Desk, DeskSet
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.part import Part
from wordgame.widgets.base.storage import Kept, Records, Storage

_SET, _RESULT = "wordgame.set.", "wordgame.result."
_WHOLE_DESKS: dict[str, Callable[[str], Desk]] = {
    "wordgame.sets": saves.load_shelf,
    "wordgame.desk": saves.load_only_set,
}


class SetStore(Part):
    """A panel holds all of `parts`."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._sets, self._results = Records(storage, _SET), Records(storage, _RESULT)
        self.address = Kept(storage, "wordgame.address", "", saves.save_address, saves.load_address)
        self._superseded: list[str] = []
        self.parts = (self._sets, self._results, self.address, self)

    @property
    def sets(self) -> list[DeskSet]:
        """The latest first."""
        read = (self._sets.read(key, saves.load_set) for key in self._sets.texts)
        return sorted(filter(None, read), key=lambda made: (made.day, made.number, made.id))[::-1]

    def results_of(self, made: DeskSet) -> dict[str, PupilResult]:
        """By key, in the order of their names."""
        read = ((key, self._results.read(key, saves.load_result)) for key in self._keys_of(made))
        found = [(key, result) for key, result in read if result]
        return dict(sorted(found, key=lambda item: (item[1].name.casefold(), item[0])))

    def add_set(self, made: DeskSet) -> bool:
        """Whether it is new here."""
        if is_new := _SET + made.id not in self._sets.texts:
            self._sets.put(_SET + made.id, saves.save_set(made))
        return is_new

    def add_results(self, made: DeskSet, results: Iterable[PupilResult]) -> int:
        """How many of them are new here."""
        before = len(self._results.texts)
        for result in results:
            likeness = sha256(write_result(result).encode()).hexdigest()[:12]
            self._results.put(f"{_RESULT}{made.id}.{likeness}", saves.save_result(result))
        return len(self._results.texts) - before

    def merge(self, desk: Desk) -> tuple[int, int]:
        """How many sets and results were new."""
        self.address.value = self.address.value or desk.address
        sets = sum(self.add_set(made) for made, _ in desk.sets)
        return sets, sum(self.add_results(*each) for each in desk.sets)

    def remove_set(self, made: DeskSet) -> None:
        for key in self._keys_of(made):
            self.remove_result(key)
        self._sets.put(_SET + made.id, None)

    def remove_result(self, key: str) -> None:
        self._results.put(key, None)

    def arrival_keys(self) -> list[str]:
        return list(_WHOLE_DESKS)

    def resume(self, event: Event) -> None:
        self._superseded = [key for key in _WHOLE_DESKS if event.stored(key)]
        # A `sets` save already holds whatever was wanted of a `desk` one.
        for key in self._superseded[:1]:
            if desk := self._storage.recall(event, key, _WHOLE_DESKS[key]):
                self.merge(desk)
            else:
                self._superseded = []

    def notice(self, event: Event) -> None:
        """A save of the whole desk goes only once the browser holds every part of it."""
        if all(each.confirmed >= each.texts.keys() for each in (self._sets, self._results)):
            while self._superseded:
                self._storage.remember(self._superseded.pop(), None)

    def _keys_of(self, made: DeskSet) -> list[str]:
        return [key for key in self._results.texts if key.startswith(f"{_RESULT}{made.id}.")]
