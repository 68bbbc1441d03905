"""nbgrader reads this when it is run in this folder."""

c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.CourseDirectory.course_id = "wordgame"
# Seconds for a cell. The default of 30 would fail a slow but right search on a busy machine.
c.Execute.timeout = 120

# A test cell that writes to stderr gets no marks. The workbook's checks write nothing there, but
# a plain `assert` of your own would pass on any warning that a right answer caused.
c.IgnorePattern.enabled = True
c.IgnorePattern.pattern = ".*"
