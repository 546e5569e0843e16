"""A person at a Discord app. Whatever the app would not let them do fails the test."""

from discord import AppCommandOptionType as Option
from discord import InteractionType as Kind

from tests.wire.components import LABEL, ROW, STRING_SELECT, TEXT_INPUT, walk
from tests.wire.interactions import Interaction
from tests.wire.messages import Control, Message, snowflake
from tests.wire.places import DM, Channel


class User:
    def __init__(self, discord, name, *, bot=False):
        self.id = snowflake()
        self.name, self.mention = name, f"<@{self.id}>"
        self.guilds = set()
        self.dms_open = True
        self.dm = Channel(discord, DM, f"DM of {name}", recipient=self)
        self.payload = {
            "id": str(self.id),
            "username": name.lower() if name.isascii() and name.isalnum() else f"user{self.id}",
            "global_name": name,
            "discriminator": "0",
            "avatar": None,
            "bot": bot,
        }
        self._discord = discord

    def __repr__(self):
        return f"<@{self.name}>"

    def sees(self, channel):
        """Public messages and this person's ephemeral ones, oldest first."""
        return [m for m in channel.stored.values() if m.only_for in (None, self)]

    def ephemeral(self, channel):
        return [m for m in channel.stored.values() if m.only_for is self]

    def find(self, where, name):
        """The newest enabled control called `name` in a channel or on a message, or None."""
        for message in [where] if isinstance(where, Message) else reversed(self.sees(where)):
            if (control := message.control(name)) and not control.disabled:
                return control
        return None

    def say(self, channel, text):
        message = Message(channel, self)
        message.write({"content": text}, {})
        channel.add(message)
        return message

    def slash(self, channel, command, /, **options):
        """`ann.slash(channel, "bank give", member=bob, amount=5)`"""
        data = self._command(channel, command, options, focused=None)
        return Interaction(self, channel, Kind.application_command, data)

    def autocomplete(self, channel, command, /, **options):
        """The last option is the one being typed."""
        data = self._command(channel, command, options, focused=list(options)[-1])
        return Interaction(self, channel, Kind.autocomplete, data)

    def click(self, where, name=None, *, redrawn=False):
        """`click(channel or message, "Call")`, or `click(button)` with one read earlier.

        An earlier button arrives with its message as it was then, like a click that crossed an
        edit. With `redrawn` it arrives with the message as it is now, perhaps without the button.
        """
        return self._use(self._control(where, name), {}, redrawn)

    def select(self, where, *values, name=None, redrawn=False):
        """Pick by label or value, on a select, on a message, or on the newest in a channel."""
        if name is None and not isinstance(where, Control):
            messages = [where] if isinstance(where, Message) else self.sees(where)
            selects = [select for message in messages for select in message.selects[:1]]
            assert selects, f"{self} sees no select in {where}"
            where = selects[-1]
        control = self._control(where, name)
        return self._use(
            control, self._picks(control.part, values, control.message.channel), redrawn
        )

    def submit(self, opened, values):
        """Fill the modal that answered `opened`: values by label or custom id, or one string."""
        assert opened.modal, f"{opened} opened no modal"
        values = {None: values} if isinstance(values, str) else dict(values)
        rows = []
        for row in opened.modal["components"]:
            part = list(walk([row]))[-1]
            if "custom_id" not in part:
                continue
            names = (part["custom_id"], row.get("label") or part.get("label"), None)
            value = next((values.pop(name) for name in names if name in values), None)
            filled = {key: part[key] for key in ("type", "id", "custom_id")}
            filled |= self._fill(part, value, opened.channel)
            inside = {"components": [filled]} if row["type"] == ROW else {"component": filled}
            rows.append({"type": ROW if row["type"] == ROW else LABEL, "id": row["id"], **inside})
        assert not values, f"the modal has no field {list(values)}"
        data = {"custom_id": opened.modal["custom_id"], "components": rows}
        return Interaction(self, opened.channel, Kind.modal_submit, data, source=opened.source)

    def _fill(self, part, value, channel):
        if part["type"] == TEXT_INPUT:
            text = part.get("value") or "" if value is None else value
            least = part.get("min_length") or 1 if text or part.get("required", True) else 0
            assert least <= len(text) <= (part.get("max_length") or 4000), f"can't send {text!r}"
            return {"value": text}
        if value is None:
            return {"values": [o["value"] for o in part.get("options", ()) if o.get("default")]}
        return self._picks(part, [value] if isinstance(value, str) else value, channel)

    def _control(self, where, name):
        control = where if isinstance(where, Control) else self.find(where, name)
        assert control, (
            f"{self} has no enabled {name!r} in "
            f"{where if isinstance(where, Message) else self.sees(where)[-5:]}"
        )
        assert control.custom_id and not control.disabled, f"{control} sends nothing to the bot"
        assert control.message.only_for in (None, self), f"{self} can't see {control}"
        return control

    def _use(self, control, picks, redrawn):
        message, part = control.message, control.part
        data = {"component_type": part["type"], "id": part["id"], "custom_id": control.custom_id}
        seen = None if redrawn else control.seen
        return Interaction(
            self, message.channel, Kind.component, data | picks, source=message, seen=seen
        )

    def _picks(self, select, picks, channel):
        least, most = select.get("min_values", 1), select.get("max_values", 1)
        assert least <= len(picks) <= most, f"the select takes {least} to {most}, not {picks}"
        if select["type"] != STRING_SELECT:
            return {"values": [str(p.id) for p in picks], "resolved": _resolve(picks, channel)}
        values = {o[key]: o["value"] for key in ("label", "value") for o in select["options"]}
        assert set(picks) <= set(values), f"{picks} is not among {list(values)}"
        return {"values": [values[pick] for pick in picks]}

    def _command(self, channel, command, given, focused):
        first, *rest = command.split()
        top = spec = self._discord.commands.get(first)
        assert top, f"/{first} is not among {list(self._discord.commands)}"
        if channel.guild:
            needed = int(top.get("default_member_permissions") or 0)
            assert channel.permissions(self).value & needed == needed, f"/{first} is hidden"
        else:
            assert top.get("dm_permission", True), f"/{first} is not offered in DMs"
            assert 1 in (top.get("contexts") or [1]), f"/{first} is not offered in DMs"
        data = inner = {"id": top["id"], "name": first, "type": 1}
        for word in rest:
            spec = {option["name"]: option for option in spec["options"]}[word]
            inner["options"] = [{"name": word, "type": spec["type"]}]
            inner = inner["options"][0]
        options = {option["name"]: option for option in spec.get("options", ())}
        missing = [name for name, o in options.items() if o.get("required") and name not in given]
        assert focused or not missing, f"/{command} needs {missing}"
        inner["options"] = [_option(options[k], value, k == focused) for k, value in given.items()]
        named = [value for value in given.values() if isinstance(value, User | Channel)]
        return data | {"resolved": _resolve(named, channel)} if named else data


def _option(spec, value, focused):
    option = {"name": spec["name"], "type": spec["type"]}
    if focused:
        assert spec.get("autocomplete"), f"{spec['name']} has no autocomplete"
        return option | {"value": str(value), "focused": True}
    if isinstance(value, User | Channel):
        return option | {"value": str(value.id)}
    if choices := {
        c[key]: c["value"] for key in ("name", "value") for c in spec.get("choices", ())
    }:
        assert value in choices, f"{value!r} is not among {list(choices)}"
        value = choices[value]
    if spec["type"] in (Option.integer.value, Option.number.value):
        least, most = spec.get("min_value", -(2**53)), spec.get("max_value", 2**53)
        assert least <= value <= most, f"{spec['name']} takes {least} to {most}"
    return option | {"value": value}


def _resolve(things, channel):
    resolved = {"users": {}, "members": {}, "channels": {}}
    for thing in things:
        key = str(thing.id)
        if isinstance(thing, Channel):
            resolved["channels"][key] = thing.payload() | {"permissions": "0"}
            continue
        resolved["users"][key] = thing.payload
        if channel.guild and thing in channel.guild:
            resolved["members"][key] = channel.guild.member_payload(thing)
    return resolved
