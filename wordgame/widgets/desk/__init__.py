"""The teacher's desk: making sets, keeping them, and reading a class's results."""
