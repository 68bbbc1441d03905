"""Playing Word Mastermind: matches, solo games, the computer, and a player's aids."""
