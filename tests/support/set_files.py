"""Sets to and from files, whichever game they are for."""

from kemonoke import catalog
from kemonoke.formats import set_files
from kemonoke.workshop.uploads import read_upload

WESTERN_NAME = "King’s Protégée"
# These bytes are valid CP932 too.
WESTERN = f"id,kind,name\nk,king,{WESTERN_NAME}\n".encode("cp1252")


def read(data):
    text = set_files.contents_of(data, catalog.set_formats()).text
    return set_files.format_of(text, catalog.set_formats()).read(text)


def uploaded(data, encoding=None, draft=False):
    return read_upload(data, catalog.set_formats(), encoding, draft=draft)


def passed_over(data):
    return [part.en for part in uploaded(data).passed_over]


def file_of(cards, form, language, pictures):
    return set_files.file_of(catalog.definition_for(cards).sets, cards, form, language, pictures)
