"""nbgrader reads this when it is run in this folder."""

c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.CourseDirectory.course_id = "wordgame"
