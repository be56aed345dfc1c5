"""Deputy: a figure has more Grit near a marshal or sheriff, and may use a visible marshal's morale."""

from pathlib import Path

from attrs import field, frozen, validators

from sixgun.core import BROKEN, Figure, Game, Manifest, Option, Roll, Wakes, hookimpl
from sixgun.plugins.unit_rules.checks import attribute
from sixgun.plugins.unit_rules.grit import GRIT

RULE = "UN-15"
DEPUTY_TRAIT = "deputy"
MARSHAL_TAG, SHERIFF_TAG = "marshal", "sheriff"


@frozen
class Options:
    """The `[options]` of deputy.toml."""

    within: float = field(validator=validators.ge(0))
    """How near a marshal or sheriff must be to give the bonus, in inches."""
    grit: int = field(validator=[validators.ge(0), validators.le(10)])
    """The bonus to the Deputy's Grit check."""


MANIFEST = Manifest(
    name="deputy",
    summary="A Deputy has more Grit near a marshal or sheriff, and borrows the nerve of a marshal in sight.",
    needs=("checks", "grit"),
    wakes=Wakes(traits=(DEPUTY_TRAIT,)),
    data=Path(__file__).with_name("deputy.toml"),
    options=Options,
    traits=(DEPUTY_TRAIT,),
)


@hookimpl
def gives_grit(game: Game, figure: Figure) -> bool | None:
    return figure.has(DEPUTY_TRAIT) or None


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    if roll.name == GRIT and roll.figure.has(DEPUTY_TRAIT):
        options, lawmen = (
            game.options(Options),
            _awake_friends_with_any_tag(game, roll.figure, MARSHAL_TAG, SHERIFF_TAG),
        )
        if lawmen and game.space.within(roll.figure, options.within, lawmen):
            roll.add("Deputy", options.grit, RULE)


@hookimpl
def test_morale(game: Game, figure: Figure, why: str, like: Figure) -> bool | None:
    """Have a Deputy test morale with the scores of a steadier marshal in sight.

    That test calls this hook again with the marshal as `like`, and is then left to the morale provider.
    """
    if like is not figure or not figure.has(DEPUTY_TRAIT):
        return None
    if not figure.awake or BROKEN in figure.conditions or "no-morale" in figure.tags:
        return None
    marshal = _find_steadier_marshal(game, figure)
    if marshal is None:
        return None
    game.say("{who} looks to {marshal}.", figure, rule=RULE, marshal=marshal)
    return game.test_morale(figure, why, like=marshal)


def _find_steadier_marshal(game: Game, figure: Figure) -> Figure | None:
    """Return a marshal in sight with a better Mind or class rank than the figure's, or None.

    Morale providers use either Mind or rank, so if the marshal is better in only one and worse in the other,
    the side chooses.
    """
    mind, rank = _mind_and_rank(game, figure)
    marshals = sorted(
        _awake_friends_with_any_tag(game, figure, MARSHAL_TAG),
        key=lambda f: _mind_and_rank(game, f),
        reverse=True,
    )
    sees = game.sees if game.space.mapped else game.space.clear
    for marshal in marshals:
        his_mind, his_rank = _mind_and_rank(game, marshal)
        if (his_mind > mind or his_rank > rank) and sees(figure, marshal):
            if his_mind >= mind and his_rank >= rank:
                return marshal
            prompt = f"Whose nerve does {figure} test?"
            both = (marshal, figure) if his_mind > mind else (figure, marshal)
            return (
                marshal
                if game.choose(figure.side, prompt, _whose_morale_options(game, both)).figure is marshal
                else None
            )
    return None


def _whose_morale_options(game: Game, figures: tuple[Figure, ...]) -> list[Option]:
    return [Option("test-as", f"{f} ({f.class_}, Mind {attribute(game, f, 'mind')})", f) for f in figures]


def _mind_and_rank(game: Game, figure: Figure) -> tuple[int, float]:
    return attribute(game, figure, "mind"), game.rules.classes[figure.class_].rank


def _awake_friends_with_any_tag(game: Game, figure: Figure, *tags: str) -> list[Figure]:
    return [friend for friend in game.friends(figure) if friend.awake and any(t in friend.tags for t in tags)]


__all__ = ["MANIFEST"]
