"""Catch-up: one more card in the turn deck gives a free turn to the figure that has waited longest."""

from pathlib import Path

from attrs import Factory, define, field, frozen, validators

from sixgun.core import (
    CardTurned,
    Figure,
    Game,
    GameStarted,
    Manifest,
    Part,
    RoundEnded,
    Tone,
    TurnStarted,
    on,
)

RULE, NO_DECK = "catch-up", "catch-up-without-a-deck"
CARD = "the catch-up card"


@frozen
class Options:
    cards: int = field(validator=[validators.ge(0), validators.le(10)])
    comes_up_on: int = field(validator=[validators.ge(1), validators.le(6)])


@define
class Waiting(Part):
    queue: list[str] = Factory(list)
    """The figures that have had a turn, starting with the figure whose last turn was longest ago."""
    in_hand: int = 0
    """How many catch-up cards are being played, and so are in neither the deck nor its discards."""

    def faults(self, game: Game) -> list[str]:
        deck, wanted = game.state.turn_deck, game.options(Options).cards
        found = [*deck.cards, *deck.discards].count(CARD) + self.in_hand if deck else wanted
        return [] if found == wanted else [f"there are {found} catch-up cards, not {wanted}"]


MANIFEST = Manifest(
    name="catch-up",
    summary="One more card in the turn deck gives a free turn to the figure that has waited longest.",
    data=Path(__file__).with_name("rules.toml"),
    options=Options,
    state=Waiting,
)


@on(GameStarted)
def add_cards_to_deck(game: Game, event: GameStarted) -> None:
    if deck := game.state.turn_deck:
        deck.cards += [CARD] * game.options(Options).cards


@on(TurnStarted)
def move_to_back_of_queue(game: Game, event: TurnStarted) -> None:
    waiting, name = game.part(Waiting), event.figure.name
    waiting.queue = [*(other for other in waiting.queue if other != name), name]


@on(CardTurned)
def play_turned_card(game: Game, event: CardTurned) -> None:
    """Give the catch-up card its effect. The activation provider draws and discards the card."""
    if event.card == CARD:
        game.part(Waiting).in_hand += 1
        catch_up(game)
        game.part(Waiting).in_hand -= 1


@on(RoundEnded)
def roll_without_a_deck(game: Game, event: RoundEnded) -> None:
    options = game.options(Options)
    if game.state.turn_deck is None:
        for _ in range(options.cards):
            if game.d6(CARD, rule=NO_DECK) >= options.comes_up_on:
                catch_up(game)


def catch_up(game: Game) -> None:
    game.say("Up comes the catch-up card.", tone=Tone.HEADING)
    if figure := waited_longest(game):
        game.say("{name} has waited longest, and takes a free turn.", figure, rule=RULE)
        game.free_turn(figure)
    else:
        game.say("Nobody is behind.")


def waited_longest(game: Game) -> Figure | None:
    """Return the figure that has gone longest without a turn, or None if no figure has had a turn."""
    queue = game.part(Waiting).queue
    awake = [figure.name for figure in game.actors() if figure.awake]
    if not queue or not awake:
        return None
    never = [name for name in awake if name not in queue]
    if len(never) > 1:
        return game.figures[game.pick("who catches up", never)]
    return game.figures[never[0] if never else min(awake, key=queue.index)]
