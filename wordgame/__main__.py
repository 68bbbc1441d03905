"""`python -m wordgame` is the `wordgame` command."""

from wordgame.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
