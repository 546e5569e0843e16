"""Starting a game, playing its moves, and settling or voiding it."""

from bot import computer
from bot.engine.cards import spell
from bot.engine.decisions import Decision, Move
from bot.engine.errors import Refusal
from bot.engine.game import Game, Setup
from bot.engine.ranking import HIGH
from bot.engine.runner import Runner
from bot.store import chips, games
from bot.table import frames, seating
from bot.table.play import Play
from bot.table.state import Highlight, Person, Player, State
from bot.table.step import Step, new_id

TIME_OUTS_TO_SIT_OUT = 2
_BEGUN = "That deal has already begun. The newest table message has it."


def deal(step: Step, person: Person, after: int, choice: str | None = None) -> None:
    """Deal at a person's request. `after` counts the games they had seen, so it acts only once."""
    state = step.state
    if step.play or after != state.games:
        raise Refusal(_BEGUN)
    check_not_paused(state)
    if picker := state.picker:
        if person.user != picker.user:
            raise Refusal(f"It's <@{picker.user}>'s deal, so they pick. Your turn will come.")
    elif not state.started:
        state.check_host(person)
    elif not person.moderator:
        state.player(person.user)
    if not state.menu:
        raise Refusal(shortage(state))
    picked = [game for game in state.menu if choice in (None, game.id)]
    if not picked:
        raise Refusal(f"That game can't be dealt to {len(state.ready)} here. Pick from the menu.")
    if player := state.find(person.user):
        player.missed = 0
    start(step, step.random.choice(picked))


def deal_unasked(step: Step) -> None:
    """The wait is over. A dealer who didn't pick deals the same game again."""
    menu, picker = step.state.menu, step.state.picker
    again = [game for game in menu if picker and game.id == step.state.last_kind]
    start(step, step.random.choice(again or menu))
    if picker:
        _missed(step, picker)


def shortage(state: State) -> str:
    """Why nothing can be dealt."""
    ready, seats = len(state.ready), state.terms.seats
    if ready >= seats[0]:
        others = "" if state.knockout else ", **Rebuy** or **Join**"
        return f"Nobody is here to play. Tap **I'm back**{others}."
    return (
        f"{state.terms.title} needs {seats[0]} players with chips, and has {ready}. "
        "Others can tap **Join**, or the host can add `/table computers`."
    )


def start(step: Step, game: Game) -> None:
    state, rules = step.state, step.state.terms.rules(game)
    players, dealer = state.ready, state.next_dealer
    assert dealer is not None
    # A knockout is fair only from level stacks; a table that has none plays on without one.
    level = len({player.stack for player in players}) == 1 and not state.board
    suits = game is state.terms.fixed_game and game.knockout(rules)
    state.knockout = suits and (state.knockout or level)
    setup = Setup(
        stacks=tuple(player.stack for player in players),
        dealer=players.index(dealer),
        rules=rules.values,
        carried=state.board if game.id == state.board_kind else {},
        knockout=state.knockout,
    )
    users = tuple(player.user for player in players)
    step.play = Play(new_id(), users, Runner(game, setup, step.shuffle))
    step.write(games.start, step.play.id, state.id, game.id, step.play.dump())
    state.started, state.dealer, state.games = True, dealer.user, state.games + 1
    state.last_game = None
    _new_deal(step)
    step.finished = None


def move(step: Step, user: int, game: str, turn: int, chosen: Move) -> None:
    """`game` and `turn` name the decision that the player was looking at."""
    play, seat = _asked(step, user, game, turn)
    play.runner.move(seat, chosen)
    player = step.state.player(user)
    player.missed = 0
    if player.away:
        seating.come_back(step, player)


def decision(step: Step, user: int, game: str, turn: int) -> Decision:
    """Changes nothing, but refuses just as a move would."""
    play, seat = _asked(step, user, game, turn)
    return play.runner.waiting[seat]


def _asked(step: Step, user: int, game: str, turn: int) -> tuple[Play, int]:
    """The game and the player's seat, if that decision is still theirs to make."""
    state, play = step.state, step.play
    check_not_paused(state)
    if play is None or play.id != game:
        raise Refusal("That deal is over. The newest table message has the current one.")
    seat = play.seat(user)
    if seat is None:
        state.player(user)
        raise Refusal("You aren't in this game. You can play again from the next one.")
    play.runner.check_turn(seat)
    if turn != play.runner.turn:
        raise Refusal("That button was for an earlier turn. It's your turn now: use the new ones.")
    return play, seat


def leave(step: Step, person: Person) -> str:
    play, player = step.play, step.state.player(person.user)
    seat = play.seat(player.user) if play else None
    if player.leaving and seat is None:
        raise Refusal("You've already left. Your chips go back when this game is settled.")
    if play and seat is not None:
        play.runner.leave(seat)
        player.removed = False
    seating.dismiss(step, player)
    if play and player.user in play.users:
        return "You've left. Your chips go back to your wallet when this game is settled."
    return f"You've left, and your {player.stack:,} chips are back in your wallet."


def carry_on(step: Step, person: Person, game: str, turn: int) -> None:
    """Cut short the wait between two deals of one game."""
    play = step.play
    check_not_paused(step.state)
    step.state.player(person.user)
    if play is None or (play.id, play.runner.turn) != (game, turn):
        raise Refusal(_BEGUN)
    resume(step)


def resume(step: Step) -> None:
    assert step.play is not None
    between_deals = step.play.runner.deal.over
    step.play.runner.resume()
    if between_deals:
        _new_deal(step)


def play_for(step: Step, seat: int) -> None:
    """A computer's move, or the default for someone who is away."""
    assert step.play is not None
    runner = step.play.runner
    if step.state.player(step.play.users[seat]).computer:
        runner.move(seat, computer.decide(runner.view(seat), step.random))
    else:
        runner.move(seat, runner.waiting[seat].default)


def time_out(step: Step) -> None:
    assert step.play is not None
    for seat in list(step.play.runner.waiting):
        play_for(step, seat)
        _missed(step, step.state.player(step.play.users[seat]))


def settle(step: Step, play: Play) -> None:
    """Post the result. This is the only moment at which a game moves chips in the ledger."""
    state, runner = step.state, play.runner
    step.finished, step.play = play.show(state), None
    players = [state.player(user) for user in play.users]
    nets = {
        user: end - start
        for user, start, end in zip(play.users, runner.setup.stacks, runner.stacks, strict=True)
    }
    post(step, play.id, runner.game.id, nets, computers=min(play.users) < 0)
    seats = [(player.user, player.name) for player in players]
    step.write(games.finish, play.id, frames.record(runner), seats)

    if runner.deal.spaces:
        waiting = any(runner.deal.spaces.values())
        state.board, state.board_kind = dict(runner.deal.spaces) if waiting else {}, runner.game.id
        state.anted = list(dict.fromkeys([*state.anted, *play.users])) if waiting else []
        state.last_anted = list(play.users) if waiting else []
    if state.terms.fixed_game:  # under dealer's choice, a long race must not skip anyone's pick
        state.dealer = play.users[runner.deal.dealer.index]
    state.last_game, state.last_kind = play.id, runner.game.id
    state.settled, state.wants_void = state.settled + 1, None
    _note_highlights(state, play)


def post(step: Step, game: str | None, kind: str, nets: dict[int, int], *, computers: bool) -> None:
    state = step.state
    step.write(chips.post_result, state.server, state.id, game, kind, nets, computers)
    for user, net in nets.items():
        state.tallies[user] = state.tallies[user]._replace(net=state.tallies[user].net + net)
        if player := state.find(user):
            player.stack += net


def void(step: Step, game: str, why: str) -> None:
    """No chips move: the stored stacks are still those that the game began with."""
    step.write(games.void, game)
    step.play, step.state.wants_void = None, None
    step.tell(None, f"The game is void: {why}. Every chip paid into it is back.")


def check_not_paused(state: State) -> None:
    if state.paused:
        raise Refusal("The table is paused. The host can tap **Resume**.")


def _new_deal(step: Step) -> None:
    step.news, step.state.turn_in_force = [], step.state.terms.turn_seconds
    for player in step.state.people:
        if not player.stack:  # with no turns to miss, they would keep the seat for ever
            player.sitting_out = player.sitting_out or step.now
    for player in step.state.players:
        player.away = player.sitting_out is not None
    seating.pass_host(step)


def _missed(step: Step, player: Player) -> None:
    if player.computer or player.away:
        return
    player.missed += 1
    if player.missed < TIME_OUTS_TO_SIT_OUT:
        step.tell(player, "ran out of time")
        return
    player.sitting_out, player.away = step.now, True
    step.tell(player, "ran out of time twice and sits out")
    seating.pass_host(step)


def _note_highlights(state: State, play: Play) -> None:
    name = play.runner.game.name
    for record in play.runner.records:
        for user, seat in zip(play.users, record.seats, strict=True):
            if seat.won > (state.biggest_pot.size if state.biggest_pot else 0):
                state.biggest_pot = Highlight(seat.won, user, f"{seat.won:,} in {name}")
            hand = seat.shown.get("high")
            if hand and len(hand.cards) == 5:
                # Scored afresh where kickers didn't count; wild cards only ever raise a score.
                score = max(hand.score, HIGH.score(hand.cards))
                if score > (state.best_hand.size if state.best_hand else 0):
                    text = f"{hand.name} ({spell(hand.cards)}) in {name}"
                    state.best_hand = Highlight(score, user, text)
