"""Which step a player tries first, going only by the cards that are face up or in the stock.

The weights maximise the share of playouts won from random draw-3 deals.
"""

from service.games.klondike.kernel.masks import (
    KINGS,
    children,
    one_of,
    parents,
    twins,
    whole_pairs,
)
from service.games.klondike.kernel.state import CARD, UNLIMITED, UP, State
from service.games.klondike.kernel.steps import safe_cards
from service.native.primitives import bit, i64, lowest, native, popcount


@native
def first_choice(state: State, up: i64, across: i64, reachable: i64) -> i64:
    best: i64 = lowest(up) | UP if up else lowest(across)
    if popcount(up) + popcount(across) == 1:
        return best
    most: i64 = -10_000
    while up | across:
        if up:
            step = lowest(up) | UP
            up &= up - 1
        else:
            step = lowest(across)
            across &= across - 1
        appeal = appeal_of(state, step, reachable)
        if appeal > most:
            best, most = step, appeal
    return best


@native
def appeal_of(state: State, step: i64, reachable: i64) -> i64:
    card = step & CARD
    moved = bit(card)
    if step & UP:
        appeal = appeal_of_going_up(state, card, reachable)
    else:
        appeal = appeal_of_going_across(state, card, reachable)
    if moved & state.locked:
        appeal += 23 * state.height[card]
    elif moved & state.stock:
        appeal += appeal_of_next_draws(state, step)
    return appeal


@native
def appeal_of_going_up(state: State, card: i64, reachable: i64) -> i64:
    moved = bit(card)
    appeal: i64 = 2 * popcount(state.on_foundations) - 8 * (card >> 2)
    if moved << 4 & (state.locked | reachable):
        appeal += 36
    unplaced = state.hidden | state.locked | state.stock
    if whole_pairs(one_of(children(moved & ~safe_cards(state.on_foundations)))) & unplaced:
        appeal -= 9
    if moved & state.stock:
        return appeal + (26 if moved << 4 & state.locked else -48)
    if moved & state.locked:
        return appeal + (26 if moved & state.bottoms else 49)
    return appeal + 71


@native
def appeal_of_going_across(state: State, card: i64, reachable: i64) -> i64:
    moved, covers = bit(card), state.locked & ~state.bottoms
    if moved & covers:
        return 65 if moved & KINGS else 108 + 2 * (card >> 2)
    if moved & state.locked:
        return 42
    takes = whole_pairs(one_of(children(moved)))
    if moved & state.on_foundations:
        return 67 if takes & covers else -30
    appeal: i64 = 4 * (card >> 2) - 98
    if takes & covers:
        appeal += 142
    if takes & reachable and whole_pairs(one_of(children(takes))) & covers:
        appeal += 66
    if twins(moved) & state.hidden:
        appeal -= 26
    return appeal


@native
def appeal_of_next_draws(state: State, step: i64) -> i64:
    """Taking a stock card shifts the later ones. This weighs the cards that it brings in reach."""
    on_foundations, stock, key = state.on_foundations, state.stock, state.key
    drawn, redeals = state.drawn, state.redeals
    state.take(step)
    reachable = state.reachable()
    placeable = reachable & state.with_a_place(state.exposed())
    appeal: i64 = 11 * popcount(reachable & state.next_up()) + 12 * popcount(placeable)
    if placeable & whole_pairs(one_of(parents(state.locked & ~state.bottoms))):
        appeal += 35
    # Without a limit, a late card disturbs fewer others. With one, it spends the pass.
    appeal += state.drawn // 2 if redeals == UNLIMITED else spending(state, drawn, redeals)
    state.on_foundations, state.stock, state.key = on_foundations, stock, key
    state.drawn, state.redeals = drawn, redeals
    return appeal


@native
def spending(state: State, drawn: i64, redeals: i64) -> i64:
    passed_over = state.drawn - drawn + (redeals - state.redeals) * popcount(state.stock)
    return -(40 * (passed_over + 1) // (redeals + 1))
