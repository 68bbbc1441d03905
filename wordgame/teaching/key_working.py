"""The making of a digit key, in words."""

from wordgame.geocache.key import KeySteps
from wordgame.prose import joined


def key_working(steps: KeySteps) -> str:
    """How the key comes from the ten letters."""
    if not steps.replacements:
        return f"Sorted, the ten letters are {steps.letters}. None repeats, so that is the key."
    changes = joined(f"an extra {old} becomes {new}" for _, old, new in steps.replacements)
    return (
        f"Sorted, the ten letters are {steps.letters}. From left to right, {changes}. "
        f"Sorted again, they give the key {steps.key}, in which {steps.key[0]} is 0 and "
        f"{steps.key[-1]} is 9."
    )
