"""What each of a puzzle's clues contributes.

`causes` says why words went and `letters` what the rest look like. `needs`, `smallest` and `orders`
drop and reorder clues, on the sets of words that `fits` holds.
"""
