"""The icon as a PNG, which is what a home screen takes."""

import re
from io import BytesIO
from itertools import accumulate
from xml.etree import ElementTree

from PIL import Image, ImageDraw

SIZES = (192, 512)
_SMOOTHING = 4


def icon(svg: bytes, size: int) -> bytes:
    """Our icon is a square tile with one line on it. The system rounds the corners."""
    drawing = ElementTree.fromstring(svg)
    tile, line = (shape.attrib for shape in drawing)
    side = size * _SMOOTHING
    # The margin keeps the line inside any shape that the icon is cut to.
    scale, margin = 0.7 * side / float(tile["width"]), 0.15 * side
    steps = [float(number) * scale for number in re.findall(r"-?\d+", line["d"])]
    points = zip(*(accumulate(steps[axis::2]) for axis in (0, 1)), strict=True)
    picture = Image.new("RGB", (side, side), tile["fill"])
    ImageDraw.Draw(picture).line(
        [(x + margin, y + margin) for x, y in points],
        line["stroke"],
        round(float(line["stroke-width"]) * scale),
        "curve",
    )
    file = BytesIO()
    picture.reduce(_SMOOTHING).save(file, "PNG")
    return file.getvalue()
