"""The ways through a puzzle: the editor, elimination, the proof and the cache."""
