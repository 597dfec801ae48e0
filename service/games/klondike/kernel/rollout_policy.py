"""Which step a player tries first, going only by the cards that are face up or in the stock.

A step's appeal is a weighted sum of its features. `benchmarks/tune_rollouts.py` finds the weights.
A *cover* is a card that lies on a face-down one.
"""

from service.games.klondike.kernel.state import CARD, UNLIMITED, UP, State
from service.native.masks import (
    KINGS,
    fitting_on,
    one_of,
    parents,
    safe_cards,
    twins,
    whole_pairs,
)
from service.native.primitives import Words, bit, i64, lowest, native, popcount


@native
def first_choice(state: State, w: Words, up: i64, across: i64, reachable: i64) -> i64:
    best: i64 = lowest(up) | UP if up else lowest(across)
    if popcount(up) + popcount(across) == 1:
        return best
    most: i64 = -1_000_000
    while up | across:
        if up:
            step = lowest(up) | UP
            up &= up - 1
        else:
            step = lowest(across)
            across &= across - 1
        appeal = appeal_of(state, w, step, reachable)
        if appeal > most:
            best, most = step, appeal
    return best


@native
def given(cards: i64, weight: i64) -> i64:
    return weight if cards else 0


@native
def appeal_of(state: State, w: Words, step: i64, reachable: i64) -> i64:
    card = step & CARD
    moved, covers = bit(card), state.locked & ~state.bottoms
    if step & UP:
        appeal = appeal_of_going_up(state, w, card, covers, reachable)
    elif moved & state.locked:
        appeal = appeal_of_changing_column(state, w, card, covers, reachable)
    elif moved & state.stock:
        appeal = appeal_of_joining_a_column(state, w, card, covers, reachable)
    else:
        appeal = w[0] if fitting_on(moved) & covers else w[1]
    if moved & state.stock:
        appeal += appeal_of_next_draws(state, w, step, covers, reachable)
    return appeal


@native
def appeal_of_going_up(state: State, w: Words, card: i64, covers: i64, reachable: i64) -> i64:
    moved, safe = bit(card), safe_cards(state.on_foundations)
    takes, following = fitting_on(moved & ~safe), moved << 4
    appeal: i64 = (w[2] * popcount(state.on_foundations) + 4 * w[3] * (card >> 2)) >> 4
    appeal += given(following & covers, w[4])
    appeal += given(following & reachable, w[5])
    appeal += given(following & state.showing() & ~covers, w[6])
    appeal += given(takes & state.hidden, w[7])
    appeal += given(takes & state.locked, w[8])
    appeal += given(takes & state.stock, w[9])
    appeal += given(twins(moved) & state.showing(), w[10])
    if moved & state.stock:
        appeal += w[11] + given(following & covers, w[12]) + given(moved & safe, w[13])
        return appeal + given(following & reachable and following << 4 & covers, w[14])
    if moved & covers:
        return appeal + w[15] + (w[16] * state.height[card] >> 2)
    if moved & state.locked:
        return appeal + w[17] + given(KINGS & (covers | reachable), w[18])
    return appeal + w[19]


@native
def appeal_of_changing_column(
    state: State, w: Words, card: i64, covers: i64, reachable: i64
) -> i64:
    moved = bit(card)
    appeal = given(twins(moved) & state.hidden, w[20])
    appeal += given(twins(moved) & state.stock, w[21])
    appeal += given(moved & state.next_up(), w[22])
    if not moved & covers:
        return appeal + w[23] + given(KINGS & covers, w[24]) + given(twins(moved) & covers, w[25])
    appeal += w[26] * state.height[card] >> 2
    if moved & KINGS:
        return appeal + w[27] + given(fitting_on(moved) & (covers | reachable), w[28])
    if state.height[card] == 1:
        appeal += w[29] + given(KINGS & covers, w[30])
    appeal += given(whole_pairs(one_of(parents(moved))) & state.showing() & state.next_up(), w[31])
    return appeal + w[32] + (w[33] * (card >> 2) >> 3)


@native
def appeal_of_joining_a_column(
    state: State, w: Words, card: i64, covers: i64, reachable: i64
) -> i64:
    moved = bit(card)
    takes = fitting_on(moved)
    then = fitting_on(takes & reachable)
    appeal: i64 = w[34] + (w[35] * (card >> 2) >> 3) + given(moved & KINGS, w[36])
    if takes & covers:
        appeal += w[37] + (w[38] * state.height[lowest(takes & covers)] >> 2)
    appeal += given(then & covers, w[39])
    appeal += given(fitting_on(then & reachable) & covers, w[40])
    appeal += given(takes & state.locked & state.bottoms, w[41])
    appeal += given(takes & reachable, w[42])
    appeal += given(twins(moved) & state.hidden, w[43])
    appeal += given(twins(moved) & state.locked, w[44])
    appeal += given(twins(moved) & state.exposed(), w[45])
    return appeal + given(moved & state.next_up(), w[46])


@native
def appeal_of_next_draws(state: State, w: Words, step: i64, covers: i64, before: i64) -> i64:
    """Taking a stock card shifts the later ones. This weighs the cards that it brings in reach."""
    on_foundations, stock, key = state.on_foundations, state.stock, state.key
    drawn, redeals = state.drawn, state.redeals
    state.take(step)
    reachable = state.reachable()
    going_up, fitting = state.next_up(), state.with_a_place(state.exposed())
    wanted = going_up & covers >> 4 | fitting & whole_pairs(one_of(parents(covers)))
    appeal: i64 = w[47] * popcount(reachable & going_up) + w[48] * popcount(reachable & fitting)
    appeal += given(reachable & wanted, w[49])
    appeal += given(before & ~reachable & wanted, w[50])
    appeal += given(before & ~reachable & going_up, w[51])
    appeal += given(before & ~reachable & fitting, w[52])
    appeal += w[53] * popcount(reachable) >> 2
    appeal += w[54] * state.drawn >> 4
    if redeals != UNLIMITED:
        passed_over = state.drawn - drawn + (redeals - state.redeals) * popcount(state.stock)
        appeal += w[55] * ((passed_over + 1) * 16 // (redeals + 1)) >> 5
        appeal += given(redeals - state.redeals, w[56]) + given(passed_over + 1, w[57])
    state.on_foundations, state.stock, state.key = on_foundations, stock, key
    state.drawn, state.redeals = drawn, redeals
    return appeal
