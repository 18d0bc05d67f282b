"""Multipart forms. aiohttp's own reader spools each file to disk, and raises a warning."""

import re


def parts_of(content_type, raw):
    """Each part's name, file name (or None) and bytes."""
    for part in raw.split(b"--" + content_type.partition("boundary=")[2].encode())[1:-1]:
        head, _, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        names = dict(re.findall(r'; (\w+)="([^"]*)"', head.decode()))
        yield names["name"], names.get("filename"), content
