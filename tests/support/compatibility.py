"""Whether new JSON still holds all that old JSON did."""


def holds_all_of(new, old):
    """Objects may gain keys; nothing else may change."""
    return not list(differences(new, old))


def differences(new, old, where=""):
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(new.get(key, "(missing)"), value, f"{where}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(new) == len(old):
        for index, pair in enumerate(zip(new, old, strict=True)):
            yield from differences(*pair, f"{where}/{index}")
    elif new != old:
        yield f"{where}: {old!r} became {new!r}"
