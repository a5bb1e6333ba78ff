"""Sets to and from files, whichever game they are for."""

from kemonoke import catalog
from kemonoke.formats import set_files


def read(data):
    text = set_files.contents_of(data, catalog.set_formats()).text
    return set_files.format_of(text, catalog.set_formats()).read(text)


def file_of(cards, form, language, pictures):
    return set_files.file_of(catalog.definition_for(cards).sets, cards, form, language, pictures)
