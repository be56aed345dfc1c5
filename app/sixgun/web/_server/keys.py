"""The keys that a link must carry when the server listens on a network."""

import hashlib
import os
import re
import secrets
from pathlib import Path
from typing import Self

from attrs import frozen

from sixgun.core import InputError

_KEY_FILE_NAME = ".lan-key"


@frozen
class Keys:
    """The secrets that begin a link's path. `master` allows everything; `screen` shows public state."""

    master: str

    @property
    def screen(self) -> str:
        """The key for a screen that all the players see. It is a one-way hash of `master`."""
        return hashlib.sha256(f"screen {self.master}".encode()).hexdigest()[:32]

    def player(self, link: str) -> str:
        """Internal. Return the key for one side of one game. `link` is the random text in its seats."""
        return hashlib.sha256(f"player {link} {self.master}".encode(errors="replace")).hexdigest()[:32]

    @classmethod
    def kept_in(cls, folder: Path, *, fresh: bool = False) -> Self:
        """Return the keys saved in `folder`, making new ones if there are none or `fresh` is true.

        Saving the keys keeps a phone's link working after the server restarts.
        """
        path = folder / _KEY_FILE_NAME
        try:
            kept = "" if fresh or not path.exists() else path.read_text("ascii", "replace").strip()
            if not re.fullmatch(r"[0-9a-f]{32}", kept):
                folder.mkdir(parents=True, exist_ok=True)
                path.unlink(missing_ok=True)
                with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
                    file.write(kept := secrets.token_hex(16))
        except OSError as error:
            raise InputError(f"cannot keep the link's key: {error.strerror}", str(path)) from None
        return cls(kept)
