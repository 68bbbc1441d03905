"""The day's games, with a streak and a record."""
