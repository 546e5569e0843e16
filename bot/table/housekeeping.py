"""What follows from any step, whoever took it: settling, paying leavers, closing."""

from bot.store import games
from bot.store.history import FORGOTTEN
from bot.table import dealing, hosting, seating
from bot.table.step import Step

HOUR = 60 * 60


def wrap_up(step: Step) -> None:
    state, play = step.state, step.play
    if play and play.runner.over:
        dealing.settle(step, play)
    elif play:
        if fresh := play.runner.inputs[play.saved :]:
            step.write(games.append, play.id, play.saved, fresh)
        return

    state.turn_in_force = None
    for player in list(state.players):
        idle = player.sitting_out and step.now - player.sitting_out > state.patience(HOUR)
        if idle and not state.knockout and not player.leaving:
            seating.dismiss(step, player)
    for player in [player for player in state.players if player.leaving and not player.removed]:
        # Someone who walked out of a game has no share in a closing; the last to get up has.
        if state.people or (play and play.seat(player.user) is None and player.user in play.users):
            seating.cash_out(step, player)

    if why := hosting.reason_to_close(state):
        hosting.pay_out(step, why)
        return
    for player in [player for player in state.players if player.removed]:
        hosting.pay_share(step, player)
        seating.cash_out(step, player)
    if not state.knockout:
        for player in state.players:
            if player.computer and not player.stack:
                seating.buy(step, player, state.terms.buy_in)
                step.tell(player, f"rebuys {state.terms.buy_in:,}")


def forget(step: Step, user: int) -> None:
    """Keep a departed player's figures for the recap, under no name.

    They take an id that no computer has, so any share of a board goes to the house.
    """
    state = step.state
    if user not in state.tallies or state.find(user):
        return
    nobody = min(-100, *state.tallies) - 1
    state.tallies[nobody] = state.tallies.pop(user)._replace(name=FORGOTTEN)
    state.anted = [other for other in state.anted if other != user]
    state.last_anted = [nobody if other == user else other for other in state.last_anted]
    if state.biggest_pot and state.biggest_pot.user == user:
        state.biggest_pot = state.biggest_pot._replace(user=nobody)
    if state.best_hand and state.best_hand.user == user:
        state.best_hand = state.best_hand._replace(user=nobody)
    if state.dealer == user:
        state.dealer = None
    step.news = []
