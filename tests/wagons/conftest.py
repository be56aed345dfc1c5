import pytest

FAR_OFF = {"words": "pistol", "at": [46, 34]}


@pytest.fixture
def coach(scene):
    """A scene in which Abe drives the Stage, with Cal aboard. It faces east from (10, 10).

    So its front is at x = 12, and its team's noses at x = 14.5.
    Damage is Liberty's, a d6 and the hit's power, and nobody tests nerve.
    """

    def make(variant="no-name", *, wagon=(), scenario=(), others=(), **more):
        stage = {"name": "Stage", "at": [10, 10], "driver": "Abe", "passengers": ["Cal"], **dict(wagon)}
        cal = {"name": "Cal", "side": "Law", "at": [10, 20], "words": "pistol"}
        wagons = [{key: value for key, value in stage.items() if value is not None}]
        more.setdefault("target", FAR_OFF)
        s = scene(
            variant,
            add=["liberty-hits", "wagons"],
            drop=["no-name-nerve"] * (variant == "no-name"),
            others=[cal, *others],
            scenario={"wagons": wagons, **dict(scenario)},
            **more,
        )
        s.prop = s.game.state.props["Stage"]
        return s

    return make


@pytest.fixture
def rolling(coach):
    """The same, after a drive of 3" to (13, 10)."""

    def make(*variant, dice=(), **more):
        s = coach(*variant, dice=[1, 1, 1, *dice], **more)
        s.do("drive")
        return s

    return make
