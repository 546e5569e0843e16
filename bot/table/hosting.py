"""What a host decides: the terms, pausing, and closing."""

from collections.abc import Callable

from bot.engine.errors import Refusal
from bot.engine.pots import shares
from bot.store import servers
from bot.table import dealing, seating
from bot.table.state import Person, Player, State
from bot.table.step import Step
from bot.table.terms import Terms

BY_HOST = "The host closed the table."
DESERTED = "Everyone has left."


def amend(step: Step, person: Person, change: Callable[[Terms], Terms]) -> None:
    """New terms hold from the next game, and the server keeps them for its next table."""
    state = step.state
    state.check_host(person)
    terms = change(state.terms)
    if (seated := len(state.staying)) > terms.seats[-1]:
        raise Refusal(
            f"{terms.title} seats {terms.seats[-1]}, and there are {seated} here. "
            "Pick another game, or free a seat first."
        )
    game = terms.fixed_game
    if terms.game != state.terms.game:
        step.tell(None, f"Next game: {terms.title}")
    if game is None or game is not state.terms.fixed_game or not game.knockout(terms.rules(game)):
        if state.knockout:
            step.tell(None, "The table no longer plays down to one winner.")
        state.knockout = False
    state.terms = terms
    step.write(servers.save_setup, state.server, terms.dump())


def pause(step: Step, person: Person) -> None:
    step.state.check_host(person)
    if step.state.paused:
        raise Refusal("The table is already paused. Use `/table resume` to play on.")
    step.state.paused = True


def resume(step: Step, person: Person) -> None:
    step.state.check_host(person)
    if not step.state.paused:
        raise Refusal("The table isn't paused. Use `/table show` to bring it to the bottom.")
    step.state.paused = False


def close(step: Step, person: Person, *, at_once: bool = False) -> str:
    """After this game; or at once, which voids it, and which a loser can't do alone."""
    state, play = step.state, step.play
    state.check_host(person)
    state.closing, state.paused = BY_HOST, False
    if play is None:
        return "The table is closed, and everyone's chips are back in their wallets."
    if not at_once:
        return "The table closes after this game."
    if person.user in play.users:
        seat = play.users.index(person.user)
        setup = play.runner.setup
        # A void also hands back a carried board, which others may just have won.
        if play.runner.stacks[seat] < setup.stacks[seat] or any(setup.carried.values()):
            if all(player.user == person.user for player in state.people):
                return (
                    "You have chips in this game, so you can't void it. The table closes after "
                    "it; to fold and close now, tap **Leave**."
                )
            state.wants_void = person.user
            return (
                "You have chips in this game, so you can't void it alone. Another player can tap "
                "**Agree to void**; otherwise the table closes after this game."
            )
    shut(step, state.closing)
    return "The game is void and the table is closed. Everyone's chips are back in their wallets."


def agree_to_void(step: Step, person: Person, game: int) -> None:
    state, play = step.state, step.play
    if play is None or state.wants_void is None or game != state.games:
        raise Refusal("That game has ended, so there is nothing to void.")
    onlooker = person.moderator and person.user not in play.users
    if person.user == state.wants_void or not (onlooker or play.seat(person.user) is not None):
        raise Refusal("Another player in this game, or a moderator who isn't in it, must agree.")
    shut(step, state.closing)


def shut(step: Step, why: str) -> None:
    """Close at once because the table can't go on."""
    step.state.closing = why
    if step.play:
        dealing.void(step, step.play.id, "the table closed")


def wind_up(step: Step, why: str) -> None:
    """Close after this game."""
    step.state.closing = why


def abandon(step: Step) -> None:
    """A game in progress is played out by defaults: voiding would reward walking away."""
    state = step.state
    state.closing, state.paused = "Nobody has played for a while.", False
    for player in state.people:
        player.away = True


def end_long_pause(step: Step) -> None:
    step.state.paused = False
    if step.play is None:
        abandon(step)


def reason_to_close(state: State) -> str:
    """Between games: why this table is over, if it is."""
    if state.knockout:
        standing = [p for p in state.players if p.stack and (not p.leaving or not state.people)]
        if len(standing) < 2:
            return BY_HOST if any(p.removed for p in state.players) else "One player is left."
        if all(player.computer for player in standing):
            return "Only computer players have chips left."
    return state.closing or ("" if state.people else DESERTED)


def pay_share(step: Step, player: Player) -> None:
    """Someone whom the host removes takes their share of the board, or removing would win it."""
    state = step.state
    sharers = _sharers(state)
    if player.user not in sharers or not (share := sum(state.board.values()) // len(sharers)):
        return
    _post_shares(step, {player.user: share})
    board = {space: chips - chips // len(sharers) for space, chips in state.board.items()}
    for _ in range(share - (sum(state.board.values()) - sum(board.values()))):  # the odd chips
        board[max(board, key=board.__getitem__)] -= 1
    state.board = board


def pay_out(step: Step, why: str) -> None:
    """Share any board and send every chip home."""
    state = step.state
    if state.knockout and (most := max((player.stack for player in state.players), default=0)):
        for player in state.players:
            if player.stack == most:
                step.tell(player, f"wins {state.terms.title} with {most:,} chips")
    if chips := sum(state.board.values()):
        _post_shares(step, dict(shares(chips, _sharers(state) or state.last_anted)))
        step.tell(None, f"The {chips:,} chips left on the board are shared out.")
        state.board = {}
    for player in list(state.players):
        seating.cash_out(step, player)
    state.closing, state.closed = why, True


def _sharers(state: State) -> list[int]:
    """Those seated who anted to the board; in a knockout, those still in."""
    anted = (player for player in state.players if player.user in state.anted)
    return [player.user for player in anted if player.stack or not state.knockout]


def _post_shares(step: Step, nets: dict[int, int]) -> None:
    computers = any(user < 0 for user in step.state.anted)
    dealing.post(step, None, step.state.board_kind, nets, computers=computers)
