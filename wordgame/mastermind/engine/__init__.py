"""The NumPy engine behind ranking, solving and reviewing. Nothing here is public.

`table` assesses one guess against every word, and `counting` every guess against some words.
`answering` does both under other rules. `choosing` picks a guess by one step. `search` looks ahead
from a `shortlist`, and `planning` spreads that over processes. `tree` plays a strategy to the end.
`book` keeps those that ship, whose `chapters` are built and checked one word length at a time.
"""
