"""An edit notifies nobody, so a slow player gets one mention, removed once they act."""

from collections.abc import Callable

from cogs.live.budget import Urgency
from cogs.live.crew import Crew
from cogs.live.moment import Moment
from cogs.live.posts import Posts
from cogs.live.routes import DM, Channel
from cogs.live.slot import Slot
from cogs.screens.hand import nudge_screen


class Nudge:
    def __init__(self, crew: Crew, posts: Posts, user: int, closed: Callable[[int], None]) -> None:
        self._crew, self._posts, self._user, self._closed = crew, posts, user, closed
        self._entry = f"nudge {user}"
        self._purpose = ""
        """Where it was sent, and for which turn."""
        self._left_over = posts.find(self._entry)
        self.slot: Slot | None = None

    def show(self, moment: Moment) -> None:
        snapshot, place = moment.snapshot, moment.place
        if self._left_over:  # from before a restart
            (message, purpose), self._left_over = self._left_over, None
            self._begin(moment, purpose, message)
        turn = f"{snapshot.state.games}-{moment.turn[1] if moment.turn else 'pick'}"
        purpose = f"{place} {turn}" if moment.waited_for else ""
        if self.slot and purpose != self._purpose:
            self.slot.remove()
            self.slot = None
        if purpose and snapshot.overdue and self.slot is None:
            screen = nudge_screen(snapshot, self._user, in_dm=place == "dm")
            self._begin(moment, purpose, None).want(purpose, lambda: screen, Urgency.TABLE)

    def _begin(self, moment: Moment, purpose: str, message: int | None) -> Slot:
        crew, state, in_dm = self._crew, moment.snapshot.state, purpose.startswith("dm")
        self._purpose = purpose

        def moved() -> None:
            if purpose == self._purpose:
                self._posts.note(self._entry, purpose, slot.message)

        slot = self.slot = Slot(
            crew,
            DM(crew.client, crew.habits, self._user)
            if in_dm
            else Channel(crew.client, state.channel),
            # With the deadline in its name, a turn that a pause restarts gets a mention of its own.
            f"{state.id} {self._entry} {purpose} {moment.snapshot.due}",
            message,
            moved=moved,
            lost=self._closed if in_dm else lambda code: None,
        )
        return slot
