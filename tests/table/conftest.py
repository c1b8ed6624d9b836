import pytest

pytest.register_assert_rewrite("tests.table.evening", "tests.table.walking", "tests.table.team_walking")


@pytest.fixture
def evening(store):
    from tests.table.evening import Evening

    return Evening(store)
