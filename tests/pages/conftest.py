import pytest


@pytest.fixture(params=["served", "site"])
def server(request):
    """Each edition in turn: Voilà, and the static one on a plain file server."""
    return request.getfixturevalue(request.param)
