"""Where the tests find the project, their cases, and what earlier releases stored."""

from pathlib import Path

TESTS = Path(__file__).parents[1]
ROOT = TESTS.parent
CASES = TESTS / "cases"
FIXTURES = TESTS / "fixtures"
