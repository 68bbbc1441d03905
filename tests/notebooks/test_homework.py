"""The assignments, handed out and marked by the real nbgrader."""

import csv
import os
import re
import subprocess
import sysconfig

import nbformat
import pytest
from helpers.servers import private_jupyter

from wordgame.cli import main

# For each assignment, a slip in each answer but the first.
SLIPS = {
    "deduction": {"set.intersection": "set.union", "placed == 0": "placed <= 1"},
    "strategy": {"size * size": "size", "return min(": "return max("},
}


@pytest.mark.parametrize("name", SLIPS)
def test_a_right_a_wrong_and_an_empty_submission_are_marked(name, tmp_path):
    course = tmp_path / "course"
    assert main(["new", "--homework", str(course)]) == 0
    # nbgrader looks for `alembic` on PATH, so the manual has the environment activated.
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    activated = private_jupyter(tmp_path) | {"PATH": path}

    def nbgrader(*arguments):
        done = subprocess.run(
            ["nbgrader", *arguments], cwd=course, env=activated, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr

    nbgrader("generate_assignment", name)
    source, release = (course / each / name / f"{name}.ipynb" for each in ("source", "release"))
    assert not re.search("SOLUTION|HIDDEN|def reference", release.read_text("utf-8"))
    for pupil, slips in {"right": {}, "wrong": SLIPS[name], "empty": None}.items():
        work = nbformat.read(release, 4)
        for cell, solved in zip(work.cells, nbformat.read(source, 4).cells, strict=True):
            if slips is not None and cell.metadata.get("nbgrader", {}).get("solution"):
                cell.source = solved.source
                for old, new in slips.items():
                    cell.source = cell.source.replace(old, new)
        (folder := course / "submitted" / pupil / name).mkdir(parents=True)
        nbformat.write(work, folder / release.name)
    nbgrader("autograde", name)
    nbgrader("export")
    rows = csv.DictReader((course / "grades.csv").read_text("utf-8").splitlines())
    marks = {row["student_id"]: float(row["score"]) for row in rows}
    assert marks == {"right": 8, "wrong": 2, "empty": 0}
    marked = (course / "autograded/wrong" / name / release.name).read_text("utf-8")
    assert {"deduction": "is unsound", "strategy": "Make it beat first fit"}[name] in marked
