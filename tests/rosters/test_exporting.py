"""Rosters that Sixgun writes."""

import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from sixgun.core import FigureSpec, SideSpec
from sixgun.files._internal import read_roster, roster_text

NAMES = st.text("=+-@'\",; aé", min_size=1, max_size=6).map(lambda name: " ".join(name.split()) or "=")


@given(name=NAMES, foe=NAMES)
def test_an_exported_name_stays_text_and_reads_back_the_same(tmp_path_factory, name, foe):
    sides = (SideSpec(name=name, figures=(FigureSpec(name=name, keys={"hates": [foe, "Bart"]}),)),)
    path = tmp_path_factory.mktemp("export") / "posse.csv"
    path.write_text(roster_text(sides), "utf-8")
    cells = [cell for row in csv.reader(io.StringIO(path.read_text("utf-8"))) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert read_roster(path).scenario().sides == sides
