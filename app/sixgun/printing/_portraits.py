"""Embeds portraits in a page, after checking from its bytes that each file is an image."""

import base64
import os
import struct
from pathlib import Path

from sixgun.core import InputError

_MOST_FILE_BYTES = 5 * 2**20
_MOST_PIXELS_ACROSS = 10_000
_JPEG_FRAME_MARKERS = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
"""The markers of a JPEG's start-of-frame segments, which hold the image's size."""


def data_uri(path: Path) -> str:
    """Return an image file as a `data:` URI. Raise `InputError` if it is missing, damaged or too big."""
    if not os.path.isfile(path):
        raise InputError("there is no such file", str(path))
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", str(path)) from None
    if len(data) > _MOST_FILE_BYTES:
        raise InputError(f"it is over {_MOST_FILE_BYTES >> 20} MB; save a smaller copy", str(path))
    try:
        kind, size = _image_format_and_size(data)
    except struct.error:
        kind, size = "", ()
    if not (kind and all(size)):
        raise InputError("it is not a whole PNG, JPEG, GIF or WebP image", str(path))
    if max(size) > _MOST_PIXELS_ACROSS:
        raise InputError(f"it is over {_MOST_PIXELS_ACROSS:,} pixels across; save a smaller copy", str(path))
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _image_format_and_size(data: bytes) -> tuple[str, tuple[int, ...]]:
    """Return the image's format and its (width, height), or `("", ())` for an unknown format."""
    if data.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") and b"IEND" in data:
        return "png", struct.unpack_from(">II", data, 16)
    if data.startswith((b"GIF87a", b"GIF89a")) and data.rstrip(b"\0").endswith(b"\0;"):
        return "gif", struct.unpack_from("<HH", data, 6)
    if data.startswith(b"\xff\xd8\xff") and b"\xff\xd9" in data:
        return "jpeg", _jpeg_size(data)
    if data[:4] + data[8:12] == b"RIFFWEBP" and struct.unpack_from("<I", data, 4)[0] + 8 <= len(data):
        return "webp", _webp_size(data)
    return "", ()


def _jpeg_size(data: bytes) -> tuple[int, ...]:
    at = 2
    while True:
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead != 0xFF:
            return (0, 0)
        if marker in _JPEG_FRAME_MARKERS:
            return struct.unpack_from(">HH", data, at + 5)[::-1]
        at += 1 if marker == 0xFF else 2 + length


def _webp_size(data: bytes) -> tuple[int, ...]:
    match data[12:16]:
        case b"VP8 ":
            return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
        case b"VP8L":
            (bits,) = struct.unpack_from("<I", data, 21)
            return (1 + (bits & 0x3FFF), 1 + (bits >> 14 & 0x3FFF))
        case b"VP8X":
            return tuple(1 + int.from_bytes(side, "little") for side in struct.unpack_from("3s3s", data, 24))
    return (0, 0)
