"""A definition's rules in words, and the family that a menu lists it under."""

from collections.abc import Iterator

from service.engine.definition import Definition
from service.engine.rulebook import RULES, Paragraph, paragraph


def family_of(game: Definition) -> str:
    """Named for the best-known game that is like it."""
    if game.foundations != "up":
        return "spider" if game.foundations == "runs" else "golf"
    if game.moves == "group":
        return "yukon"
    if game.cells:
        return "freecell"
    if not game.stock_to:
        return "castle"
    return "forty-thieves" if game.packs == 2 and not any(game.face_down) else "klondike"


def rules_in_words(game: Definition) -> tuple[Paragraph, ...]:
    """For the default options."""
    paragraphs = [paragraph(*part(game)) for part in (_goal, _columns, _other_piles)]
    return tuple(filter(None, [*paragraphs, _stock(game)]))


def _goal(game: Definition) -> Iterator[str]:
    count = "eight" if game.packs == 2 else "four"
    if game.foundations == "runs":
        yield from (f"win_runs_{count}", "run_leaves_table")
    elif game.foundations == "neighbours":
        yield from ("win_neighbours", "takes_neighbours")
        yield "ranks_wrap" if game.wraps else "ranks_end"
        if game.stock_to == "foundation":
            yield "stock_may_stay"
    elif game.start == "dealt":
        yield from (f"win_dealt_{count}", "dealt_start", "dealt_highest")
    else:
        yield f"win_up_{count}"
    if game.reversible:
        yield "comes_back"


def _columns(game: Definition) -> Iterator[str]:
    yield f"build_{game.build}"
    if game.moves == "group":
        yield "move_group"
    elif game.moves == "card" or game.run == "none":
        yield "move_card"
    else:
        yield f"run_{game.run}" if game.moves == "run" else "run_with_room"
    if game.refill:
        yield "reserve_refills"
    if game.empty == "king" and game.start == "dealt" and game.foundations == "up":
        yield "opens_highest"
    else:
        yield f"opens_{game.empty}"
    if game.kings_under:
        yield "kings_go_under"
    if any(game.face_down):
        yield "turns_up"


def _other_piles(game: Definition) -> Iterator[str]:
    if game.cells or "cells" in dict(game.options):
        yield "cell_holds"
    if game.reserve:
        yield from ("reserve_top" if game.stacked else "reserve_all", "reserve_takes_none")


def _stock(game: Definition) -> Paragraph:
    if game.stock_to == "waste":
        passes = "stock_passes" if game.passes else "redeal_freely"
        return RULES.say("draws", number=game.draw), RULES.say(passes, number=game.passes)
    if game.stock_to == "columns" and game.needs_full_columns:
        return paragraph("stock_to_columns", "deal_needs_cards")
    return paragraph(f"stock_to_{game.stock_to}") if game.stock_to else ()
