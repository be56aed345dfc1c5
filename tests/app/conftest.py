import shutil

import pytest

from sixgun.cli._pack_commands import new_pack
from sixgun.files._clashes import words
from sixgun.testing._regression.odds import KeptOdds


@pytest.fixture(scope="session")
def new_club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs") / "club"
    new_pack(folder)
    return folder


@pytest.fixture
def club(new_club, tmp_path):
    """A copy of the pack that `new-pack` makes, in the test's folder."""
    return shutil.copytree(new_club, tmp_path / "club")


@pytest.fixture
def no_new_odds(monkeypatch):
    """Saves the time that `--accept` takes to work out odds, in a test that is not about them."""
    monkeypatch.setattr(KeptOdds, "of", lambda _: KeptOdds())


@pytest.fixture
def added_later(monkeypatch):
    """Makes Sixgun's names, one for each kind, count as added since the first release."""
    first = dict(words._first_names())
    monkeypatch.setattr(words, "_first_names", lambda: first)
    return lambda **names: first.update({kind: first[kind] - {name} for kind, name in names.items()})
