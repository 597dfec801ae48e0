"""Positions that come without a history: checking one, and advising on it."""

from collections.abc import Sequence
from itertools import pairwise

from service.engine.cards import FULL_PACK, RANKS
from service.engine.moves import Move
from service.engine.pasted import GivenPile, GivenPiles, checked_piles, fault
from service.engine.rules import Hint, TimeIsUp
from service.games.klondike.explain import explain
from service.games.klondike.layout import CHILDREN, COLUMNS, FOUNDATIONS, HOME, KIND
from service.games.klondike.monte_carlo import Trail, choose, fair_advice
from service.games.klondike.rules import KlondikePosition, KlondikeTable
from service.games.klondike.scoring import Scoring


def set_up(
    given: GivenPiles, draw: int, passes: int | None, scoring: Scoring
) -> tuple[KlondikePosition, bool]:
    """The position, and whether every card is known. `passes` counts the one under way."""
    piles = checked_piles(given, KIND, FULL_PACK)
    for name, pile in piles.items():
        _check_pile(name, pile)
    named = {card for pile in piles.values() for card in (*pile.cards, *pile.hidden_cards)}
    unknown = [card for card in FULL_PACK if card not in named]
    places = sum(pile.face_down for pile in piles.values() if not pile.hidden_cards)
    if places != len(unknown):
        missing = f" Missing: {', '.join(unknown)}." if unknown and not places else ""
        raise fault(f"It has {len(named) + places} cards, not 52.{missing}")
    if (undealt := piles["stock"].face_down + len(piles["waste"].cards)) > 24:
        raise fault(f"The stock and the waste have {undealt} cards, but only 24 start there.")

    table, unseen = KlondikeTable(draw, passes, scoring), {}
    for name, (shown, face_down, hidden) in piles.items():
        table.cards[name] += shown
        if name == "stock" and hidden:
            table.cards[name] += hidden
            face_down, hidden = 0, ()
        if name == "stock" or name in COLUMNS:
            unseen[name] = list(hidden) or [unknown.pop() for _ in range(face_down)]
            table.unseen[name] = face_down
    table.founded = table.most_founded = sum(len(table.cards[name]) for name in FOUNDATIONS)
    # A single unknown card is as good as known.
    return KlondikePosition(table, unseen, scoring), places < 2


def _check_pile(name: str, pile: GivenPile) -> None:
    """The kernel's tables have room only for what passes this."""
    shown, face_down, _ = pile
    most = COLUMNS.index(name) if name in COLUMNS else 24 * (name == "stock")
    if face_down > most:
        raise fault(f"{name} has {face_down} face down, but can have at most {most}.")
    if name == "stock" and shown:
        raise fault("The stock has no face-up cards. Give those that are known as hidden_cards.")
    if name in FOUNDATIONS:
        for index, card in enumerate(shown):
            if HOME[card] != name or card[0] != RANKS[index]:
                raise fault(
                    f"{name} must run from its Ace upwards, but card {index + 1} is {card}."
                )
    if name in COLUMNS:
        if face_down and not shown:
            raise fault(f"{name} ends in a face-down card, which would have turned up.")
        for parent, card in pairwise(shown):
            if card not in CHILDREN[parent]:
                raise fault(f"{name} has a broken run: {card} cannot lie on {parent}.")


def fair_line(start: KlondikeTable, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
    """The fair hints up to the next card seen, or step that cannot be taken back.

    Whoever asks again has no history to show. So the line ends only where the game can never come
    back to where it began, or else at its most cards on the foundations.
    """
    position, trail = KlondikePosition.imagined(start), Trail()
    table, line, worth_making = position.table, list[Move](), 0
    trail.add(table)
    while not table.is_lost() and (moves := choose(table, trail).moves):
        time_is_up()  # Gives other searches their turn. A line that is cut short could circle.
        before, record = _left_to_do(table), table.most_founded
        line.append(moves[0])
        position.play(moves[0])
        trail.add(table)
        if _left_to_do(table) < before:
            worth_making = len(line)
            break
        if table.most_founded > record:
            worth_making = len(line)
    hint = fair_advice([start])
    if not worth_making:
        return hint._replace(move=None, messages=explain(start, []), win_chance=0.0), []
    return hint, line[:worth_making]


def _left_to_do(table: KlondikeTable) -> int:
    """Unseen cards, cards in the stock and waste, and columns not yet headed by a King."""
    to_clear = sum(
        bool(run := table.cards[name]) and (run[0][0] != "K" or table.unseen[name] > 0)
        for name in COLUMNS
    )
    return sum(table.unseen.values()) + table.stock_size + len(table.cards["waste"]) + to_clear
