"""Runs a match in the terminal."""

import sys

from typer import Exit

from sixgun.api import Match
from sixgun.api._internal import Page, Working, command_line
from sixgun.core import InputError, Line, Tone
from sixgun.core._internal import Entry

from ._output import complain, note, say_json, stray_prints_aside, write
from ._prompts import Prompter, Quit, Undo


class Terminal:
    """Narrates a match as it goes, and puts its questions to whoever is at the keyboard.

    With `as_json`, standard output gets the summary alone, and prompts and narration go to standard error.
    """

    def __init__(self, match: Match, working: Working, as_json: bool) -> None:
        self._match = match
        self._as_json = as_json
        self._silent = as_json and not (match.humans or match.manual_dice or not match.game.space.mapped)
        self._page = Page(self._write, working)

    def run(self) -> None:
        """Play the match until it ends or the person quits."""
        match, setup = self._match, self._match.setup
        note(match.notes)
        seed = f"{match.seed}, keyed" if match.keyed else match.seed
        self._write(f"{setup.scenario.name}, under {setup.ruleset.mix.name}. Seed {seed}.\n")
        if match.record:
            self._write(f"The game is being recorded in {match.record}.\n")
        self._write("\n")
        starts = [
            i for i, entry in enumerate(match.log) if isinstance(entry, Line) and entry.tone is Tone.OPENING
        ]
        for entry in match.log[starts[-1] if starts else 0 :]:
            self.add(entry)
        match.followers.append(self)
        try:
            with stray_prints_aside(self._as_json):
                self._play_and_prompt()
        except (Quit, KeyboardInterrupt) as stop:
            self._page.close()
            again = (
                command_line("sixgun", "resume", match.record)
                if match.record
                else f"--seed {match.seed}{' --keyed' * match.keyed}"
            )
            complain(f"\nStopped. To {'go on' if match.record else 'see this game again'}: {again}")
            if isinstance(stop, KeyboardInterrupt):
                raise Exit(130) from None
        finally:
            self._page.close()
        if self._as_json:
            say_json(match.summary(*match.humans))

    def add(self, entry: Entry) -> None:
        """Print a new log entry, if it is narration that every person at this screen may see."""
        humans = self._match.humans
        if isinstance(entry, Line) and (all(map(entry.shown_to, humans)) if humans else entry.shown_to()):
            self._page.add(entry)

    def cut(self, length: int) -> None:
        """Called when the log is cut back to `length` entries. Warn if the rules no longer fit the record."""
        if self._match.diverged:
            self._match.diverged = False
            note(["today's rules part from the end of this record, so play goes on from its last checkpoint"])

    def _play_and_prompt(self) -> None:
        match = self._match
        prompter = Prompter(match, self._write)
        while question := match.advance():
            if prompter.holding(question):
                match.answer(prompter.DECLINE, by_hand=False)
                continue
            self._page.close()
            try:
                match.answer(prompter.ask(question))
            except InputError as error:
                if error.source:
                    raise
                self._write(f"That will not do: {error}.\n")
            except Undo:
                self._write("Taken back.\n" if match.undo() else "There is nothing to take back.\n")

    def _write(self, text: str) -> None:
        if not self._silent:
            write(text, sys.stderr if self._as_json else sys.stdout)
