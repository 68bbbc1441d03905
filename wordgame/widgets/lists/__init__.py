"""A person's own words: a list for the games to follow, and a spelling list."""
