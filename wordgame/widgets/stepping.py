"""The Back, Next and To the end buttons."""

from wordgame.widgets.event import Event


def stepped(step: int, last: int, event: Event) -> int:
    targets = {"back": max(step - 1, 0), "next": min(step + 1, last), "end": last}
    return targets[event.choice(targets)]
