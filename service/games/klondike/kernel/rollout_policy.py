"""Which step a player tries first, going only by the cards that are face up or in the stock.

A step's appeal is a weighted sum of its features. `benchmarks/tune_rollouts.py` finds the weights.
A *cover* is a card that lies on a face-down one.
"""

from dataclasses import dataclass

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
from service.native.primitives import bit, i64, lowest, native, popcount


@dataclass
class PolicyWeights:
    """What each feature adds to a step's appeal. *Next* is the next card of the suit."""

    # A card that comes down from a foundation.
    down_for_cover: i64
    down_for_other: i64
    # A card that goes up.
    up_per_card_home: i64
    up_per_rank: i64
    up_next_is_cover: i64
    up_next_in_reach: i64
    up_next_showing: i64
    up_child_hidden: i64
    up_child_locked: i64
    up_child_in_stock: i64
    up_twin_showing: i64
    up_from_stock: i64
    up_from_stock_for_cover: i64
    up_from_stock_safely: i64
    up_from_stock_towards_cover: i64
    up_cover: i64
    up_cover_per_height: i64
    up_last_of_column: i64
    up_last_for_king: i64
    up_free_card: i64
    # A card that changes column.
    move_twin_hidden: i64
    move_twin_in_stock: i64
    move_could_go_up: i64
    move_last_of_column: i64
    move_last_for_king: i64
    move_last_twin_is_cover: i64
    move_per_height: i64
    move_king: i64
    move_king_with_child: i64
    move_off_last: i64
    move_off_last_for_king: i64
    move_onto_next_up: i64
    move_cover: i64
    move_per_rank: i64
    # A stock card that joins a column.
    join: i64
    join_per_rank: i64
    join_king: i64
    join_takes_cover: i64
    join_per_cover_height: i64
    join_cover_in_two: i64
    join_cover_in_three: i64
    join_takes_last_of_column: i64
    join_takes_stock_card: i64
    join_twin_hidden: i64
    join_twin_locked: i64
    join_twin_exposed: i64
    join_could_go_up: i64
    # The stock cards that are in reach after a step takes one, and those that no longer are.
    reach_per_going_up: i64
    reach_per_fitting: i64
    reach_wanted: i64
    lose_wanted: i64
    lose_going_up: i64
    lose_fitting: i64
    reach_per_card: i64
    per_card_in_waste: i64
    per_card_passed_over: i64
    uses_redeal: i64
    passes_over_any: i64


@native
def first_choice(state: State, w: PolicyWeights, up: i64, across: i64, reachable: i64) -> i64:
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
def appeal_of(state: State, w: PolicyWeights, step: i64, reachable: i64) -> i64:
    card = step & CARD
    moved, covers = bit(card), state.locked & ~state.bottoms
    if step & UP:
        appeal = appeal_of_going_up(state, w, card, covers, reachable)
    elif moved & state.locked:
        appeal = appeal_of_changing_column(state, w, card, covers, reachable)
    elif moved & state.stock:
        appeal = appeal_of_joining_a_column(state, w, card, covers, reachable)
    else:
        appeal = w.down_for_cover if fitting_on(moved) & covers else w.down_for_other
    if moved & state.stock:
        appeal += appeal_of_next_draws(state, w, step, covers, reachable)
    return appeal


@native
def appeal_of_going_up(
    state: State, w: PolicyWeights, card: i64, covers: i64, reachable: i64
) -> i64:
    moved, safe = bit(card), safe_cards(state.on_foundations)
    takes, following = fitting_on(moved & ~safe), moved << 4
    appeal: i64 = (
        w.up_per_card_home * popcount(state.on_foundations) + 4 * w.up_per_rank * (card >> 2)
    ) >> 4
    appeal += given(following & covers, w.up_next_is_cover)
    appeal += given(following & reachable, w.up_next_in_reach)
    appeal += given(following & state.showing() & ~covers, w.up_next_showing)
    appeal += given(takes & state.hidden, w.up_child_hidden)
    appeal += given(takes & state.locked, w.up_child_locked)
    appeal += given(takes & state.stock, w.up_child_in_stock)
    appeal += given(twins(moved) & state.showing(), w.up_twin_showing)
    if moved & state.stock:
        appeal += w.up_from_stock + given(following & covers, w.up_from_stock_for_cover)
        appeal += given(moved & safe, w.up_from_stock_safely)
        leads_to_cover: i64 = following & reachable and following << 4 & covers
        return appeal + given(leads_to_cover, w.up_from_stock_towards_cover)
    if moved & covers:
        return appeal + w.up_cover + (w.up_cover_per_height * state.height[card] >> 2)
    if moved & state.locked:
        return (
            appeal + w.up_last_of_column + given(KINGS & (covers | reachable), w.up_last_for_king)
        )
    return appeal + w.up_free_card


@native
def appeal_of_changing_column(
    state: State, w: PolicyWeights, card: i64, covers: i64, reachable: i64
) -> i64:
    moved = bit(card)
    appeal = given(twins(moved) & state.hidden, w.move_twin_hidden)
    appeal += given(twins(moved) & state.stock, w.move_twin_in_stock)
    appeal += given(moved & state.next_up(), w.move_could_go_up)
    if not moved & covers:
        appeal += w.move_last_of_column + given(KINGS & covers, w.move_last_for_king)
        return appeal + given(twins(moved) & covers, w.move_last_twin_is_cover)
    appeal += w.move_per_height * state.height[card] >> 2
    if moved & KINGS:
        return (
            appeal
            + w.move_king
            + given(fitting_on(moved) & (covers | reachable), w.move_king_with_child)
        )
    if state.height[card] == 1:
        appeal += w.move_off_last + given(KINGS & covers, w.move_off_last_for_king)
    landings = whole_pairs(one_of(parents(moved))) & state.showing()
    appeal += given(landings & state.next_up(), w.move_onto_next_up)
    return appeal + w.move_cover + (w.move_per_rank * (card >> 2) >> 3)


@native
def appeal_of_joining_a_column(
    state: State, w: PolicyWeights, card: i64, covers: i64, reachable: i64
) -> i64:
    moved = bit(card)
    takes = fitting_on(moved)
    then = fitting_on(takes & reachable)
    appeal: i64 = w.join + (w.join_per_rank * (card >> 2) >> 3) + given(moved & KINGS, w.join_king)
    if takes & covers:
        appeal += w.join_takes_cover + (
            w.join_per_cover_height * state.height[lowest(takes & covers)] >> 2
        )
    appeal += given(then & covers, w.join_cover_in_two)
    appeal += given(fitting_on(then & reachable) & covers, w.join_cover_in_three)
    appeal += given(takes & state.locked & state.bottoms, w.join_takes_last_of_column)
    appeal += given(takes & reachable, w.join_takes_stock_card)
    appeal += given(twins(moved) & state.hidden, w.join_twin_hidden)
    appeal += given(twins(moved) & state.locked, w.join_twin_locked)
    appeal += given(twins(moved) & state.exposed(), w.join_twin_exposed)
    return appeal + given(moved & state.next_up(), w.join_could_go_up)


@native
def appeal_of_next_draws(
    state: State, w: PolicyWeights, step: i64, covers: i64, before: i64
) -> i64:
    """Taking a stock card shifts the later ones. This weighs the cards that it brings in reach."""
    on_foundations, stock, key = state.on_foundations, state.stock, state.key
    drawn, redeals = state.drawn, state.redeals
    state.take(step)
    reachable = state.reachable()
    going_up, fitting = state.next_up(), state.with_a_place(state.exposed())
    wanted = going_up & covers >> 4 | fitting & whole_pairs(one_of(parents(covers)))
    appeal: i64 = w.reach_per_going_up * popcount(reachable & going_up)
    appeal += w.reach_per_fitting * popcount(reachable & fitting)
    appeal += given(reachable & wanted, w.reach_wanted)
    appeal += given(before & ~reachable & wanted, w.lose_wanted)
    appeal += given(before & ~reachable & going_up, w.lose_going_up)
    appeal += given(before & ~reachable & fitting, w.lose_fitting)
    appeal += w.reach_per_card * popcount(reachable) >> 2
    appeal += w.per_card_in_waste * state.drawn >> 4
    if redeals != UNLIMITED:
        passed_over = state.drawn - drawn + (redeals - state.redeals) * popcount(state.stock)
        appeal += w.per_card_passed_over * ((passed_over + 1) * 16 // (redeals + 1)) >> 5
        appeal += given(redeals - state.redeals, w.uses_redeal)
        appeal += given(passed_over + 1, w.passes_over_any)
    state.on_foundations, state.stock, state.key = on_foundations, stock, key
    state.drawn, state.redeals = drawn, redeals
    return appeal
