import itertools

import pytest

from sixgun import api, campaign
from sixgun.files._internal import toml_text

POSSE = """\
Name,Side,Class,Weapons,Skills
Marshal Crane,Law,Shootist,Pistol,Crack shot
Deputy Webb,Law,Gunman,Shotgun,
The Clerk,Law,Citizen,Pistol,
Red Hanlon,Outlaws,Legend,Pistol,
Long Sam,Outlaws,Gunman,Rifle,Evil
The Kid,Outlaws,Citizen,Pistol,
Cook,Outlaws,Citizen,,
"""


class Town:
    """A campaign, and short ways to enter results and to look at its figures."""

    def __init__(self, write, roster, rules):
        self._write, self._numbers = write, itertools.count(1)
        sheet = write("posse.csv", roster)
        self.path = sheet.with_name("town.toml")
        campaign.new(self.path, sheet, rules)

    def __getitem__(self, name):
        return next(career for career in campaign.read(self.path).figures if career.name == name)

    def results(self, *figures, **more):
        number = next(self._numbers)
        data = {"name": f"Fight {number}", "figures": list(figures), **more}
        return self._write(f"results-{number}.toml", toml_text(data))

    def enter(self, name=None, *, strangers=(), **deeds):
        figures = [{"name": name, **deeds}] if name else []
        return campaign.enter(self.path, self.results(*figures, strangers=list(strangers)))


@pytest.fixture
def town(write):
    return lambda more="", **rules: Town(write, POSSE + more, api.Rules(**rules))
