"""Discord's component tree, as JSON."""

ROW, BUTTON, STRING_SELECT, TEXT_INPUT = 1, 2, 3, 4
TEXT, THUMBNAIL, GALLERY, FILE, CONTAINER, LABEL = 10, 11, 12, 13, 17, 18
SELECTS = (STRING_SELECT, 5, 6, 7, 8)


def walk(components):
    for part in components:
        yield part
        yield from walk(part.get("components", ()))
        yield from walk(part[key] for key in ("accessory", "component") if key in part)


def media(components):
    """Everything that shows an upload, each with its `media` and perhaps a `description`."""
    for part in walk(components):
        if part["type"] == GALLERY:
            yield from part["items"]
        elif part["type"] == THUMBNAIL:
            yield part
        elif part["type"] == FILE:
            yield {"media": part["file"]}


def number(components):
    """Give an id to each component that lacks one, as Discord does."""
    parts = list(walk(components))
    taken = {part.get("id") for part in parts}
    free = (n for n in range(1, 2 * len(parts) + 1) if n not in taken)
    for part in parts:
        part["id"] = part.get("id") or next(free)
