import re

import pytest

pytest.importorskip("playwright")

from tests.demo.browser import CHROMIUM, DESKTOP, PHONE, visit

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")]


@pytest.mark.parametrize(
    ("screen", "place"), [(DESKTOP, "dm"), (PHONE, "channel")], ids=["desktop dm", "phone channel"]
)
def test_a_newcomer_plays_a_whole_deal_from_one_place(screen, place):
    with visit(screen) as guest:
        guest.channel.choose("Pick a game", "Six Back to Five")

        result = getattr(guest, place).play_deal()

        assert re.search(r"(Guest|Bot \w+) (wins|takes) \d+", result)


def test_on_a_phone_the_dm_is_marked_and_its_link_leads_back_to_the_table():
    with visit(PHONE) as guest:
        guest.channel.choose("Pick a game", "Tripoli")
        assert guest.dm.tab.get_attribute("class") == "unread"

        guest.dm.tap("Go to table")

        assert guest.channel.pane.is_visible()
        assert guest.page.url == guest.address
        assert not guest.dm.tab.get_attribute("class")


def test_the_countdown_ticks_while_an_amount_is_typed():
    with visit() as guest:
        guest.channel.command("table computers", count=1)
        guest.channel.choose("Pick a game", "Texas Hold'em")
        guest.channel.tap("Raise to…")
        clock = guest.channel.table.locator("time")
        before = clock.text_content()
        guest.until(lambda: clock.text_content() != before, seconds=10)

        guest.fill(200)

        assert "That is all your chips" in guest.channel.newest


def test_a_slow_press_lands_though_the_table_was_due_to_move():
    with visit(pace=0.5) as guest:
        guest.channel.choose("Pick a game", "Five-card draw")

        guest.channel.button("My cards").click(delay=2000)

        guest.until(lambda: guest.channel.pane.locator(".private img").count(), seconds=10)


def test_options_typed_after_a_command_are_carried_into_its_form():
    with visit() as guest:
        guest.channel.command("bank give member:sam amount:75")

        assert re.search("75.*Sam|Sam.*75", guest.channel.newest)


def test_what_the_guest_types_stays_text():
    with visit() as guest:
        guest.channel.type(r"<img src=x> \*\*plain\*\* **bold**")

        assert guest.channel.newest == "<img src=x> **plain** bold"
