from functools import partial

import pytest


def pytest_generate_tests(metafunc):
    if "server" in metafunc.fixturenames:
        on_request = metafunc.definition.get_closest_marker("site_on_request")
        has_site = metafunc.config.getoption("--whole-site") or not on_request
        metafunc.parametrize("server", ["served", *["site"] * has_site], indirect=True)


@pytest.fixture
def server(request):
    """Each edition in turn: Voilà, and the static one on a plain file server."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def new_visitor(new_visitor):
    """Keeping the site for offline use is slow, and `../site/` tests it."""
    return partial(new_visitor, service_workers="block")
