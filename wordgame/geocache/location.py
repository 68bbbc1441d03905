"""A place on the globe, and the ways to write it."""

from dataclasses import dataclass
from numbers import Real

from wordgame.errors import WordGameError
from wordgame.prose import excerpt

DEGREE_LIMITS = {"latitude": 90, "longitude": 180}


@dataclass(frozen=True)
class Location:
    """Decimal degrees, with south and west negative."""

    latitude: float
    longitude: float

    def __post_init__(self) -> None:
        for axis, limit in DEGREE_LIMITS.items():
            angle = getattr(self, axis)
            if not isinstance(angle, Real) or not abs(float(angle)) <= limit:
                raise WordGameError(
                    f"The {axis} {excerpt(angle)} is out of range: -{limit} to {limit}."
                )

    def __str__(self) -> str:
        return " ".join(f"{side[0]} {degrees}° {minutes}" for side, degrees, minutes in self.parts)

    @property
    def parts(self) -> tuple[tuple[str, str, str], tuple[str, str, str]]:
        """Hemisphere, degrees and minutes of each half, such as ("West", "071", "05.678")."""
        return (
            ("South" if self.latitude < 0 else "North", *_degrees_and_minutes(self.latitude, 2)),
            ("West" if self.longitude < 0 else "East", *_degrees_and_minutes(self.longitude, 3)),
        )

    @property
    def decimal(self) -> str:
        """Decimal degrees to five places, which is about a metre."""
        return f"{self.latitude:z.5f}, {self.longitude:z.5f}"

    @property
    def map_url(self) -> str:
        """The address of an OpenStreetMap view with a marker on the place."""
        north, east = self.decimal.split(", ")
        return f"https://www.openstreetmap.org/?mlat={north}&mlon={east}#map=17/{north}/{east}"


def _degrees_and_minutes(angle: float, width: int) -> tuple[str, str]:
    # Rounding comes first, so that 59.9996 minutes carry into the degrees.
    degrees, thousandths = divmod(round(abs(angle) * 60_000), 60_000)
    return f"{degrees:0{width}}", f"{thousandths / 1000:06.3f}"
