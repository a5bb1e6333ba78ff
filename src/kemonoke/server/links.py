"""Links that are passed from one person to another."""


def for_sharing(link: str) -> str:
    """LINE would open it in a browser of its own, which keeps a seat apart from the usual one's.

    >>> for_sharing("https://club.test/?room=CDFGHJ")
    'https://club.test/?room=CDFGHJ&openExternalBrowser=1'
    """
    return f"{link}{'&' if '?' in link else '?'}openExternalBrowser=1"
