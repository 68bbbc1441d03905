import pytest

from wordgame import Lexicon


@pytest.fixture(scope="session")
def lexicon():
    return Lexicon.default()
