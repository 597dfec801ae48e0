"""Which step a player tries first, going only by the cards that are face up or in the stock.

The weights maximise the share of playouts won from random draw-3 deals.
"""

from service.games.klondike.solver.kernel.masks import (
    KINGS,
    children,
    one_of,
    parents,
    twins,
    whole_pairs,
)
from service.games.klondike.solver.kernel.position import CARD, UNLIMITED, UP, Layout
from service.games.klondike.solver.kernel.pruning import safe_cards
from service.native.words import bit, i64, lowest, native, popcount


@native
def first_choice(layout: Layout, up: i64, across: i64, reachable: i64) -> i64:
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
        appeal = appeal_of(layout, step, reachable)
        if appeal > most:
            best, most = step, appeal
    return best


@native
def appeal_of(layout: Layout, step: i64, reachable: i64) -> i64:
    card = step & CARD
    moved = bit(card)
    if step & UP:
        appeal = appeal_of_going_up(layout, card, reachable)
    else:
        appeal = appeal_of_going_across(layout, card, reachable)
    if moved & layout.locked:
        appeal += 23 * layout.height[card]
    elif moved & layout.stock:
        appeal += appeal_of_next_draws(layout, step)
    return appeal


@native
def appeal_of_going_up(layout: Layout, card: i64, reachable: i64) -> i64:
    moved = bit(card)
    appeal: i64 = 2 * popcount(layout.founded) - 8 * (card >> 2)
    if moved << 4 & (layout.locked | reachable):
        appeal += 36
    unplaced = layout.hidden | layout.locked | layout.stock
    if whole_pairs(one_of(children(moved & ~safe_cards(layout.founded)))) & unplaced:
        appeal -= 9
    if moved & layout.stock:
        return appeal + (26 if moved << 4 & layout.locked else -48)
    if moved & layout.locked:
        return appeal + (26 if moved & layout.bottoms else 49)
    return appeal + 71


@native
def appeal_of_going_across(layout: Layout, card: i64, reachable: i64) -> i64:
    moved, covers = bit(card), layout.locked & ~layout.bottoms
    if moved & covers:
        return 65 if moved & KINGS else 108 + 2 * (card >> 2)
    if moved & layout.locked:
        return 42
    takes = whole_pairs(one_of(children(moved)))
    if moved & layout.founded:
        return 67 if takes & covers else -30
    appeal: i64 = 4 * (card >> 2) - 98
    if takes & covers:
        appeal += 142
    if takes & reachable and whole_pairs(one_of(children(takes))) & covers:
        appeal += 66
    if twins(moved) & layout.hidden:
        appeal -= 26
    return appeal


@native
def appeal_of_next_draws(layout: Layout, step: i64) -> i64:
    """Taking a stock card shifts the later ones. This weighs the cards that it brings in reach."""
    founded, stock, key = layout.founded, layout.stock, layout.key
    drawn, redeals = layout.drawn, layout.redeals
    layout.take(step)
    reachable = layout.reachable()
    placeable = reachable & layout.with_a_place(layout.exposed())
    appeal: i64 = 11 * popcount(reachable & layout.next_up()) + 12 * popcount(placeable)
    if placeable & whole_pairs(one_of(parents(layout.locked & ~layout.bottoms))):
        appeal += 35
    # Without a limit, a late card disturbs fewer others. With one, it spends the pass.
    appeal += layout.drawn // 2 if redeals == UNLIMITED else spending(layout, drawn, redeals)
    layout.founded, layout.stock, layout.key = founded, stock, key
    layout.drawn, layout.redeals = drawn, redeals
    return appeal


@native
def spending(layout: Layout, drawn: i64, redeals: i64) -> i64:
    passed_over = layout.drawn - drawn + (redeals - layout.redeals) * popcount(layout.stock)
    return -(40 * (passed_over + 1) // (redeals + 1))
