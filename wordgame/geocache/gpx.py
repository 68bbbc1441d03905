"""Waypoints for GPS receivers and geocaching apps."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from wordgame.geocache.location import Location

_NAMESPACE = "http://www.topografix.com/GPX/1/1"
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def to_gpx(location: Location, name: str = "Final") -> str:
    """A GPX 1.1 document with one waypoint, to be saved as UTF-8."""
    # The schema's longitudes stop just short of 180, which is the same meridian as -180.
    longitude = -180.0 if round(location.longitude, 7) == 180 else location.longitude
    gpx = Element("gpx", version="1.1", creator="wordgame", xmlns=_NAMESPACE)
    waypoint = SubElement(gpx, "wpt", lat=f"{location.latitude:z.7f}", lon=f"{longitude:z.7f}")
    SubElement(waypoint, "name").text = _NOT_IN_XML.sub(" ", name).strip() or "Final"
    SubElement(waypoint, "desc").text = str(location)
    SubElement(waypoint, "sym").text = "Geocache"
    indent(gpx)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(gpx, encoding="unicode")}\n'
