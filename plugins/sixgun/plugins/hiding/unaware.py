"""What a side is told in place of something that it did not see."""

from collections.abc import Sequence

from attrs import frozen

from sixgun.core import Figure, FigureEvent, Tone


@frozen
class Unseen(FigureEvent):
    """The sides from which `figure` is hidden are told `words`. Whoever sees the figure needs no telling."""

    type = "unseen"
    settled = False
    words: str
    tone: Tone = Tone.STORY

    def veiled(self, concealed: Sequence[Figure]) -> str:
        return self.words
