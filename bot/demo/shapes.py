"""Discord's messages, forms and commands, in the few shapes that the page draws."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import urlsplit

from discord import AppCommandOptionType as Option
from discord import ButtonStyle, ComponentType

from bot.engine.errors import Refusal

Json = dict[str, Any]
Named = Mapping[Option, Mapping[str, Any]]
"""The members and channels that a menu or a command's option can offer, by their names."""


def blocks(content: str, components: list[Json], named: Named) -> list[Json]:
    return list(_blocks(components, named)) or [{"kind": "text", "text": content}]


def form(modal: Json) -> Json:
    return {"title": modal["title"], "fields": [_box(label) for label in modal["components"]]}


def commands(listed: Iterable[Json], prefix: str = "") -> Iterator[tuple[str, Json]]:
    """Each command under the name that one types, such as "table close"."""
    for command in listed:
        name, options = prefix + command["name"], command.get("options", [])
        if options and Option(options[0]["type"]) in (Option.subcommand, Option.subcommand_group):
            yield from commands(options, f"{name} ")
        else:
            yield name, command


def command_form(name: str, command: Json, named: Named) -> Json:
    fields = [
        {
            "id": option["name"],
            "label": option["name"],
            "note": option["description"],
            "required": option.get("required", False),
            "hint": "" if option.get("required") else "Optional",
            "numeric": Option(option["type"]) is Option.integer,
            "choices": list(_choices(option, named)),
        }
        for option in command.get("options", [])
    ]
    return {"name": name, "title": f"/{name}", "note": command["description"], "fields": fields}


def option_values(command: Json, typed: Mapping[str, str], named: Named) -> Json:
    """What was typed into a command's form, as the values that Discord would send."""
    options = {option["name"]: option for option in command.get("options", [])}
    if unknown := typed.keys() - options.keys():
        raise Refusal(f"That command has no option called {min(unknown)}.")
    return {name: _value(options[name], text, named) for name, text in typed.items() if text}


def _value(option: Json, text: str, named: Named) -> object:
    name = option["name"]
    if choices := _choices(option, named):
        if text not in choices:
            raise Refusal(f"Pick {name} from its list.")
        return choices[text]
    if Option(option["type"]) is not Option.integer:
        return text
    try:
        number = int(text.replace(",", ""))
    except ValueError:
        raise Refusal(f"Give {name} as a whole number.") from None
    if number < option.get("min_value", number):
        raise Refusal(f"The least for {name} is {option['min_value']:,}.")
    if number > option.get("max_value", number):
        raise Refusal(f"The most for {name} is {option['max_value']:,}.")
    return number


def _choices(option: Json, named: Named) -> Mapping[str, object]:
    kind = Option(option["type"])
    if kind is Option.boolean:
        return {"True": True, "False": False}
    return named.get(kind) or {c["name"]: c["value"] for c in option.get("choices", [])}


def _blocks(components: list[Json], named: Named) -> Iterator[Json]:
    for part in components:
        match ComponentType(part["type"]):
            case ComponentType.text_display:
                yield {"kind": "text", "text": part["content"]}
            case ComponentType.media_gallery:
                for item in part["items"]:
                    alt = item.get("description", "")
                    yield {"kind": "picture", "url": _local(item["media"]), "alt": alt}
            case ComponentType.file:
                yield {"kind": "file", "name": part["name"], "url": _local(part["file"])}
            case ComponentType.action_row if "style" not in part["components"][0]:
                yield _menu(part["components"][0], named)
            case ComponentType.action_row:
                yield {"kind": "buttons", "buttons": [_button(b) for b in part["components"]]}
            case other:
                yield {"kind": "text", "text": f"-# The demo can't show a {other.name}."}


def _button(button: Json) -> Json:
    return {
        "label": button["label"],
        "id": button.get("custom_id"),
        "url": button.get("url"),
        "style": ButtonStyle(button["style"]).name,
        "disabled": button.get("disabled", False),
    }


def _menu(menu: Json, named: Named) -> Json:
    """A menu with no options of its own is one of channels."""
    chosen = {int(value["id"]) for value in menu.get("default_values", [])}
    channels = [
        {"label": name, "value": name, "default": channel.id in chosen}
        for name, channel in named[Option.channel].items()
    ]
    return {
        "kind": "menu",
        "id": menu["custom_id"],
        "placeholder": menu.get("placeholder", ""),
        "options": menu.get("options", channels),
        "many": menu.get("max_values", 1) > 1,
    }


def _box(label: Json) -> Json:
    box = label["component"]
    return {
        "id": box["custom_id"],
        "label": label["label"],
        "hint": box.get("placeholder"),
        "value": box.get("value"),
        "required": box.get("required", True),
        "longest": box.get("max_length"),
    }


def _local(media: Json) -> str:
    return str(urlsplit(media["url"]).path)
