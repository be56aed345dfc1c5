"""Unpacking the data files of a pack's zip, which may have come from anyone."""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from sixgun.core import InputError
from sixgun.files._internal import is_roster, is_toml

MOST_ZIP_BYTES = 20 * 2**20
MOST_UNPACKED_BYTES = 50 * 2**20
MOST_FILES = 2_000
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")

_ENTRY_SIGNATURE = b"PK\1\2"
_ENCRYPTED, _UTF_8 = 0x1, 0x800
"""Bits of an entry's flags."""
_SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""The other methods cannot be stopped at a given size."""
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*]|[. ]$|^(con|prn|aux|nul|(com|lpt)\d) *(\.|$)', re.IGNORECASE)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


def unpack(data: bytes, folder: Path) -> dict[str, str]:
    """Write the data files of the pack in a zip to an empty folder, and return why each other is left out.

    The pack is the folder of the uppermost `pack.toml`, so the zip may have folders above it.
    """
    if len(data) > MOST_ZIP_BYTES:
        raise InputError(f"it is over {MOST_ZIP_BYTES >> 20} MB, which is the limit")
    if data.count(_ENTRY_SIGNATURE) > 20 * MOST_FILES:  # listing so many would take seconds
        raise _too_many_files()
    left_out = {}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = _entries(archive)
            top = _top_folder(list(entries))
            for path, entry in entries.items():
                if not path.is_relative_to(top):
                    left_out[str(path)] = why_not_data(path) or "outside the pack's folder"
                elif why := why_not_data(path := path.relative_to(top)):
                    left_out[str(path)] = why
                else:
                    with archive.open(entry) as file:
                        _write(folder, path, file.read(entry.file_size + 1))
    except _DAMAGE:
        raise InputError("it is damaged, or is not a zip file; ask for it again") from None
    return left_out


def why_not_data(path: PurePosixPath) -> str:
    """Return why the file at this path within a pack is never copied, or "" if it may be."""
    if any(part.startswith((".", "~", "__MACOSX")) for part in path.parts):
        return "hidden, or made by another program for its own use"
    if any(_NOT_ON_WINDOWS.search(part) or not part.isprintable() for part in path.parts):
        return "the name is not allowed on every computer"
    if not (is_toml(str(path)) or is_roster(str(path)) or path.suffix.lower() in IMAGE_SUFFIXES):
        return "not a scenario, rules, a roster or a portrait"
    return ""


def _entries(archive: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """Return the files of an archive by path. Raise `InputError` if any makes the whole of it unsafe."""
    files = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
    if len(files) > MOST_FILES:
        raise _too_many_files()
    if sum(entry.file_size for entry in files) > MOST_UNPACKED_BYTES:
        raise InputError(f"it unpacks to over {MOST_UNPACKED_BYTES >> 20} MB, which is the limit")
    for entry in archive.infolist():
        _check_entry(entry)
    found: dict[str, tuple[PurePosixPath, zipfile.ZipInfo]] = {}
    for entry in files:
        path = PurePosixPath(_name_of(entry))
        if (first := found.setdefault(str(path).casefold(), (path, entry)))[1] is not entry:
            raise InputError(f"it has both '{first[0]}' and '{path}', which are one file on most computers")
    return dict(found.values())


def _too_many_files() -> InputError:
    return InputError(f"it has over {MOST_FILES:,} files, which is the limit")


def _check_entry(entry: zipfile.ZipInfo) -> None:
    name = _name_of(entry)
    shown = repr(PurePosixPath(name).name[:80])
    if re.match(r"/|[A-Za-z]:", name) or ".." in name.split("/"):
        raise InputError(f"the path of {shown} leads outside the pack")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise InputError(f"{shown} is a link to another file; zip the file itself")
    if entry.flag_bits & _ENCRYPTED:
        raise InputError("it has a password; zip it again with none")
    if entry.compress_type not in _SAFE_METHODS:
        raise InputError(f"{shown} is compressed in an unusual way; zip it again with the usual settings")


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Return an entry's path. macOS writes UTF-8 without saying so, and Windows may write backslashes."""
    try:
        name = entry.filename if entry.flag_bits & _UTF_8 else entry.filename.encode("cp437").decode()
    except UnicodeError:
        name = entry.filename
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _top_folder(paths: list[PurePosixPath]) -> PurePosixPath:
    tops = [path.parent for path in paths if path.name == "pack.toml" and not why_not_data(path)]
    if not tops:
        raise InputError("it is not a pack, for it has no pack.toml")
    first, *others = sorted(tops, key=lambda top: len(top.parts))
    if others and len(others[0].parts) == len(first.parts):
        raise InputError("it has more than one pack; zip each by itself")
    return first


def _write(folder: Path, path: PurePosixPath, contents: bytes) -> None:
    try:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(contents)
    except (OSError, RecursionError) as error:
        cause = getattr(error, "strerror", "its path is too long")
        raise InputError(f"{path.name[:80]!r} cannot be unpacked: {cause}") from None
