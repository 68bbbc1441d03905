from functools import partial

import pytest


@pytest.fixture(params=["served", "site"])
def server(request):
    """Each edition in turn: Voilà, and the static one on a plain file server."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def new_visitor(new_visitor):
    """Keeping the site for offline use is slow, and `../site/` tests it."""
    return partial(new_visitor, service_workers="block")
