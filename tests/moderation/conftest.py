import pytest

from tests.moderation.steps import new_admin


@pytest.fixture
async def admin(site):
    return await new_admin(site)
