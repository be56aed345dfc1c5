"""The JSON that the map page is sent. It holds only what its audience may see."""

import inspect
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from attrs import asdict, evolve

from sixgun.api._internal import (
    cover_locations,
    effects_in_play,
    figure_labels,
    kinds_of_cover,
    pieces_of_cover,
    wound_locations,
)
from sixgun.core import Decision, Effect, Figure, Game, Line, Marker, Offer, Option, State, View, title
from sixgun.core._internal import Entry, unstructure
from sixgun.table._internal import Board, Piece, piece_of, reach_of

from .._hosting.common_knowledge import known_to_all
from .audience import Audience
from .stakes import stakes_of

Json = dict[str, Any]

_RECENT_LINES = 150


def state(audience: Audience) -> Json:
    """Return the parts of a game that change in play: figures, markers, narration and the decision."""
    match, views = audience.match, audience.views
    game, outcome = match.game, match.outcome
    markers = [m for m in game.state.markers.values() if all(m in view.markers for view in views)]
    parts = game.rules.host.awake_parts.values()
    told = [[line for kind in parts for line in view.part(kind).describe()] for view in views]
    asked, seed = audience.decision, None if audience.player else match.seed
    return {
        "token": audience.token,
        "side": audience.side,
        "curtain": audience.curtain,
        "quiet": audience.side in audience.quiet,
        "round": game.state.round,
        "figures": [figure_of(figure, views or [game]) for figure in audience.visible_figures],
        "markers": list(map(marker_of, markers)),
        "blasts": blasts_of(game.state, audience.onlookers),
        "stakes": stakes_of(game, audience.onlookers),
        "breaches": game.state.breaches,
        "props": props_of(game.state, match.setup.board) if match.setup.board else [],
        "fuses": [fuse.name for fuse in game.state.fuses],
        "holdings": [line for line in (told[0] if told else ()) if all(line in each for each in told)],
        "switched_off": [name for name in house_rules(audience) if name in game.state.switched_off],
        "house_rules": house_rules(audience),
        "cover": [piece for piece in cover_of(game) if piece["protects"] is not None]
        if game.state.protects
        else [],
        "lines": lines(match.log, audience.onlookers, _RECENT_LINES),
        "decision": asked and decision_of(asked),
        "can_overrule": match.can_overrule,
        "fault": audience.fault,
        "outcome": outcome and {"winners": outcome.winners, "why": outcome.why, "seed": seed},
    }


def setting(audience: Audience) -> Json:
    """Return the parts of a game that never change: its names, sides, units and board."""
    match, rules = audience.match, audience.match.setup.ruleset
    board = match.setup.board
    assert board
    sides = [
        {"name": name, "bot": match.bots.get(name), "neutral": side.neutral}
        for name, side in match.game.sides.items()
    ]
    return {
        "name": match.setup.scenario.name,
        "variant": rules.mix.name,
        "sides": sides,
        "units": rules.units,
        "scale": rules.scale,
        "board": board_of(board),
        **ruling_choices(match.game),
    }


def ruling_choices(game: Game) -> Json:
    """Return the wound locations, classes, weapons, conditions, rolls and effects that a ruling can name."""
    rules, helps = game.rules, game.rules.catalog.words("effects")
    return {
        "locations": list(wound_locations(game)),
        "cover_locations": cover_locations(game),
        "cover_kinds": kinds_of_cover(game),
        "classes": list(rules.classes),
        "weapons": list(rules.weapons),
        "conditions": [name for name, condition in rules.conditions.items() if not condition.managed],
        "rolls": [name for plugin in rules.awake for name in plugin.data.rolls],
        "effects": [
            {"name": name, "help": helps[name], "takes": _figures_taken(effect)}
            for name, effect in effects_in_play(game).items()
            if not getattr(effect, "sixgun_effect", Effect()).between_fights
        ],
    }


def _figures_taken(effect: Callable[..., object]) -> str:
    """Return whether an effect needs `one` figure, takes `any` that there are, or is about `none`."""
    wants = inspect.signature(effect).parameters
    return "one" if "figure" in wants else "any" if "figures" in wants else "none"


def cover_of(game: Game) -> list[Json]:
    """Return each piece of cover that a ruling can name, with what it has been ruled to protect."""
    return [
        {"piece": key, "called": piece.called, "protects": parts}
        for key, piece, parts in pieces_of_cover(game)
    ]


def house_rules(audience: Audience) -> dict[str, str]:
    """Return the text of each house rule that the audience knows of, by name."""
    rules = audience.match.setup.ruleset.house_rules
    return {name: rule.text for name, rule in rules.items() if all(map(rule.known_to, audience.onlookers))}


def lines(log: Sequence[Entry], sides: Sequence[str], most: int | None = None) -> list[Json]:
    """Return the last `most` lines of narration that all of `sides` know. With no sides, none is secret."""
    known = islice((entry for entry in known_to_all(log, sides) if isinstance(entry, Line)), most)
    return [{"type": e.type, "text": e.text, "tone": e.tone, "rule": e.rule} for e in known][::-1]


def board_of(board: Board) -> Json:
    return {"width": board.width, "depth": board.depth, "pieces": list(map(_piece, board.pieces))}


def props_of(state: State, board: Board) -> list[Json]:
    """Return each prop as a piece that faces east about the origin, with its true place and facing."""
    return [
        _piece(piece_of(evolve(prop, at=(0.0, 0.0), facing=90.0), board.kinds))
        | {"at": prop.at, "facing": prop.facing}
        for prop in state.props.values()
    ]


def _piece(piece: Piece) -> Json:
    return {
        "name": piece.spec.name,
        "called": piece.called,
        "kinds": piece.kind.lineage,
        "sight": piece.kind.sight,
        "movement": piece.kind.movement,
        "cover": piece.cover,
        "material": piece.spec.material,
        "height": piece.height,
        "points": piece.points,
        "closed": piece.closed,
        "circle": piece.spec.circle,
        "openings": [{"at": each.at, "edge": each.edge, "door": each.door} for each in piece.openings],
        "stairs": [{"at": each.at, "edge": each.edge} for each in piece.stairs],
    }


def figure_of(figure: Figure, readers: Sequence[View | Game] = ()) -> Json:
    """Return a figure as JSON, with the labels that all `readers` are shown. Its keys may be secret."""
    plain = ("name", "side", "player", "human", "large", "carried_by", "at", "facing", "height", "radius")
    return {
        **{name: getattr(figure, name) for name in (*plain, "present", "prone", "down", "acted")},
        "class": title(figure.class_),
        "labels": figure_labels(figure, readers),
        "weapons": [asdict(weapon) for weapon in figure.weapons],
        "wounds": [asdict(wound) for wound in figure.wounds],
        **unstructure(
            {"traits": figure.traits, "conditions": figure.conditions, "cannot": list(figure.cannot)}
        ),
    }


def marker_of(marker: Marker) -> Json:
    return {name: getattr(marker, name) for name in ("name", "kind", "at", "radius", "size")}


def blasts_of(state: State, sides: Sequence[str]) -> list[Json]:
    """Return the marker of each explosion so far that all of `sides` know of, the earliest first."""
    return [marker_of(m) for m in state.blasts if m.seen_by is None or all(s in m.seen_by for s in sides)]


def decision_of(decision: Decision) -> Json:
    return {
        "side": decision.side,
        "prompt": decision.prompt,
        "reaction": decision.window is not None,
        "options": list(map(_option, decision.options)),
    }


def _option(option: Option) -> Json:
    offer = option if isinstance(option, Offer) else None
    attack, where = offer.attack if offer else None, option.where
    target = attack.target if attack else option.value if isinstance(option.value, Figure) else None
    return {
        "name": option.name,
        "label": option.label,
        "figure": option.figure.name if option.figure else None,
        "kind": offer.kind if offer else None,
        "rule": offer.rule if offer else None,
        "target": target.name if target else None,
        "attack": attack and {"range": attack.situation.range, "cover": attack.situation.cover},
        "where": where
        and {
            "purpose": where.purpose,
            "reach": reach_of(option),
            "points": where.points,
            "radius": where.radius,
        },
    }
