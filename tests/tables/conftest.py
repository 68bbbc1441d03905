import pytest

from wordgame import formats


@pytest.fixture(scope="session")
def outlaws():
    """Bonnie's clues and Clyde's, by owner."""
    return dict(formats.load_puzzle("bonnie-and-clyde").words)
