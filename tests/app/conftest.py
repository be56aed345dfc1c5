import shutil

import pytest

from sixgun.cli._pack_commands import new_pack


@pytest.fixture(scope="session")
def new_club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs") / "club"
    new_pack(folder)
    return folder


@pytest.fixture
def club(new_club, tmp_path):
    """A copy of the pack that `new-pack` makes, in the test's folder."""
    return shutil.copytree(new_club, tmp_path / "club")
