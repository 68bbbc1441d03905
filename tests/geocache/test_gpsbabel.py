import csv
import shutil
import subprocess

import pytest

from wordgame.geocache import Location, read_location, to_gpx

WAYPOINTS = [
    ("N 51° 30.124 W 000° 05.689", 'Café <b> & "co"', 'Café <b> & "co"'),
    ("N 47° 21.206 E 011° 05.200", "Тайник, 宝 ]]> 🧭", "Тайник, 宝 ]]> 🧭"),
    ("S 33° 52.010 E 151° 06.553", "Bob's\nfinal\0", "Bob's final"),
    ("S 00° 00.001 W 179° 59.999", " ", "Final"),
]


@pytest.mark.parametrize(("place", "name", "shown"), WAYPOINTS, ids=["NW", "NE", "SE", "SW"])
def test_gpsbabel_opens_the_waypoint(place, name, shown, tmp_path, needs):
    if not shutil.which("gpsbabel"):
        needs("No GPSBabel was found. Install it: apt install gpsbabel")
    (tmp_path / "ours.gpx").write_text(to_gpx(read_location(place), name), "utf-8")
    command = ["gpsbabel", "-i", "gpx", "-f", "ours.gpx", "-o", "unicsv", "-F", "theirs.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    (row,) = csv.DictReader((tmp_path / "theirs.csv").read_text("utf-8").splitlines())
    assert str(Location(float(row["Latitude"]), float(row["Longitude"]))) == place
    assert (row["Name"], row["Description"], row["Symbol"]) == (shown, place, "Geocache")
