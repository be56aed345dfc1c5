"""Files that a page sends, as `{"name": ..., "contents": BASE64}` in a JSON body."""

import base64
from pathlib import PureWindowsPath

from attrs import frozen

from sixgun.core import InputError

MOST_ROSTER_BYTES = 5 * 2**20


def body_limit(file_bytes: int) -> int:
    """Return a route's `most_bytes`, if it is to take a file of this size."""
    return file_bytes * 4 // 3 + 2**16


@frozen
class Upload:
    name: str
    contents: str

    @property
    def file_name(self) -> str:
        """The name without any folders, and with only printable characters."""
        return "".join(filter(str.isprintable, PureWindowsPath(self.name).name)).lstrip(".")[-100:] or "file"

    def read(self) -> bytes:
        try:
            return base64.b64decode(self.contents, validate=True)
        except ValueError:
            raise InputError("it was damaged on the way; choose it again", self.file_name) from None
