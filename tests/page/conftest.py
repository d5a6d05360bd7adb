import pytest

from tests.page.browser import phone_maker
from tests.page.party import Party


@pytest.fixture
def party(room):
    party = Party(room)
    yield party
    party.end()


@pytest.fixture
def new_phone():
    with phone_maker() as new_phone:
        yield new_phone
