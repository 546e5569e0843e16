"""The panel behind `/table rules`."""

from bot.table.state import Person, State
from cogs.kit.screen import Screen


def rules_screen(state: State, person: Person) -> Screen:
    return Screen([state.terms.title])
