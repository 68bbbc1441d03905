"""The public address of the computer's levels, which `play.opponents` defines."""

from wordgame.mastermind.play.opponents import LEVELS, computer_guess

__all__ = ["LEVELS", "computer_guess"]
