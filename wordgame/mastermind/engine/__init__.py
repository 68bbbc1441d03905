"""The NumPy engine behind ranking, solving and reviewing. Nothing here is public.

`table` assesses one guess against every word, and `counting` every guess against some words.
`choosing` picks a guess by one step, `search` by looking ahead, and `planning` spreads a search
over processes. `tree` plays a strategy to the end, and `book` keeps the one that ships.
"""
