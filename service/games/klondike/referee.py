"""Checks one move against the visible table, and words the refusal."""

from service.engine.cards import RANK, RANKS, card_name, is_red, rank_name
from service.engine.errors import IllegalMove
from service.engine.moves import count_of, pile_name
from service.games.klondike.layout import CHILDREN, HOME, KIND
from service.games.klondike.table import KlondikeTable


def check_draw(table: KlondikeTable, target: str, size: int) -> None:
    in_stock = table.stock_size
    if target != "waste":
        raise IllegalMove("stock_to_waste_only", "Cards from the stock go only to the waste.")
    if not in_stock:
        raise IllegalMove("empty_pile", "The stock is empty, so there is nothing to draw.")
    due = table.draw if table.draw < in_stock else in_stock
    if size != due:
        raise IllegalMove("wrong_count", f"This draw takes exactly {count_of(due, 'card')}.")


def check_redeal(table: KlondikeTable, source: str, size: int) -> None:
    in_waste = len(table.cards["waste"])
    if source != "waste":
        raise IllegalMove("wrong_target", "Only the waste can be turned over onto the stock.")
    if table.stock_size:
        raise IllegalMove("stock_not_empty", "Draw the whole stock before turning the waste over.")
    if not in_waste:
        raise IllegalMove("empty_pile", "The waste is empty, so there is nothing to turn over.")
    if table.redeals_left == 0:
        raise IllegalMove("no_passes_left", "That was the last pass through the stock.")
    if size != in_waste:
        raise IllegalMove(
            "wrong_count", f"The whole waste turns over: {count_of(in_waste, 'card')}."
        )


def check_transfer(table: KlondikeTable, source: str, target: str, size: int) -> None:
    """Check a move that neither starts nor ends at the stock."""
    taken, landing, target_kind = table.cards[source], table.cards[target], KIND[target]
    if table.is_won():
        raise IllegalMove("game_won", "The game is won, so no move is left.")
    if source == target:
        raise IllegalMove("same_pile", "A move must go to a different pile.")
    if target_kind == "waste":
        raise IllegalMove("wrong_target", "Only cards drawn from the stock go on the waste.")
    if not taken:
        raise IllegalMove("empty_pile", f"There is no card in {pile_name(source)}.")
    if size != 1:
        if target_kind != "column" or KIND[source] != "column":
            raise IllegalMove("one_card_only", "Several cards move together only between columns.")
        if not 0 < size <= len(taken):
            showing = count_of(len(taken), "face-up card")
            raise IllegalMove(
                "not_enough_cards", f"{pile_name(source).capitalize()} has {showing}."
            )

    card = taken[-size]
    if target_kind == "foundation":
        if HOME[card] != target or RANK[card] != len(landing) + 1:
            raise _foundation_refusal(card, target, landing)
    elif landing:
        if card not in CHILDREN[landing[-1]]:
            raise _column_refusal(card, target, landing[-1])
    elif RANK[card] != 13:
        raise IllegalMove(
            "king_required", f"Only a King opens an empty column, not the {card_name(card)}."
        )


def _foundation_refusal(card: str, target: str, landing: list[str]) -> IllegalMove:
    name = card_name(card)
    if HOME[card] != target:
        return IllegalMove("wrong_suit", f"The {name} does not belong on {pile_name(target)}.")
    # The card that is needed goes unnamed: the player may not have seen it.
    state = f"ends in the {card_name(landing[-1])}" if landing else "starts with an Ace"
    return IllegalMove("wrong_rank", f"The {name} cannot go up yet: {pile_name(target)} {state}.")


def _column_refusal(card: str, target: str, top: str) -> IllegalMove:
    if RANK[card] == 13:
        need = "an empty column"
    else:
        need = f"a {'black' if is_red(card) else 'red'} {rank_name(RANKS[RANK[card]])}"
    return IllegalMove(
        "wrong_colour" if RANK[top] == RANK[card] + 1 else "wrong_rank",
        f"The {card_name(card)} needs {need}; {pile_name(target)} ends in the {card_name(top)}.",
    )
