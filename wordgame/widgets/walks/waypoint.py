"""A place, as a download."""

from wordgame.errors import WordGameError
from wordgame.geocache import Location, to_gpx


def waypoint_file(location: Location | None, name: str | None) -> tuple[str, str, str]:
    """The file's name, text and media type."""
    if location is None:
        raise WordGameError("There are no coordinates yet.")
    return "cache.gpx", to_gpx(location, name or "Cache"), "application/gpx+xml"
