"""Panels for a given puzzle: ways through it, a pad to solve it on, and editors."""
