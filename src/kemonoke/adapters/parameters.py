"""OpenSpiel's parameters are numbers, switches or text, so a list of ids is typed as text."""

import os


def deck_in(text: str) -> str | list[str]:
    """Ids with spaces between. A ready deck's id or a file's path stays as it is."""
    # Path.is_file would raise on a text that is too long for a file's name.
    return text.split() if " " in text and not os.path.isfile(text) else text  # noqa: PTH113
