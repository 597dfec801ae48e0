"""What every registered game must satisfy, in loops too long for tests/api/test_every_game.py."""

from collections import Counter
from itertools import islice, product

import pytest

from service.api.game_view import PlayedMoveSchema
from service.engine.moves import Move, MoveRequest
from service.games import VARIANTS, IllegalMove, new_game
from tests.support.every_game import (
    Onlooker,
    as_lists,
    count_cards,
    each_mix,
    each_way_to_play,
    wander,
)


def snapshot(game):
    table = game.table
    hidden = game.position.hidden_cards()
    return game.piles(), hidden, table.score, table.redeals_left, game.legal_moves()


def cards_in_play(game):
    hidden = game.position.hidden_cards()
    return count_cards([*(pile.cards for pile in game.piles()), *hidden.values()])


@each_way_to_play
def test_cards_are_conserved_and_effects_say_where_they_went(variant, options):
    first = new_game(variant, seed=0, options=options)
    at_deal, dealt = cards_in_play(first), Counter(first.deal.deck)
    assert all(copies == dealt.get(card, 1) for card, copies in at_deal.items())
    assert at_deal >= dealt
    for game in wander(variant, options, games=4, moves=120):
        assert cards_in_play(game) == at_deal, "a card is lost"
        piles, hidden = [pile._asdict() for pile in game.piles()], game.position.hidden_cards()
        assert all(pile["face_down"] == len(hidden.get(pile["id"], ())) for pile in piles)
        if not game.played:
            onlooker = Onlooker(piles)
        onlooker.follow({"played": map(PlayedMoveSchema.show, game.played[-1:]), "undone": []})
        assert onlooker.piles == as_lists(piles), "effects do not explain a move"


def conceivable_moves(game):
    """From each pile to each, and to what each alias means, with too few and too many cards."""
    rules = game.deal.variant
    for source, target in product(game.piles(), (*rules.piles, *rules.target_aliases)):
        for size in range(len(source.cards) + min(source.face_down, 3) + 2):
            if target in rules.piles:
                yield Move(source.id, target, size)
            else:
                yield game.table.resolve(MoveRequest(source.id, target, size))
    for move in game.legal_moves():
        yield from (move._replace(size=move.size + more) for more in (-1, 0, 1))


@each_way_to_play
def test_a_move_is_accepted_exactly_when_it_is_listed(variant, options):
    stride = max(len(VARIANTS[variant].piles) ** 2 // 18, 4)  # Each table takes that much longer.
    for game in islice(wander(variant, options, games=3, moves=90), 0, None, stride):
        before, legal = snapshot(game), set(game.legal_moves())
        assert len(legal) == len(game.legal_moves())
        for move in conceivable_moves(game):
            try:
                (game.position.copy() if move in legal else game.position).play(move)
            except IllegalMove as refusal:
                assert move not in legal, f"{move} was offered, but refused"
                assert refusal.reason.isidentifier()
                assert [message.text for message in refusal.messages] == [refusal.detail]
            else:
                assert move in legal, f"{move} is not listed, but accepted"
        assert snapshot(game) == before


@each_mix
def test_undo_and_redo_restore_the_exact_position(variant, options):
    seen = [snapshot(game := step) for step in wander(variant, options, games=1, moves=120)]
    for expected in seen[-2::-1]:
        game.undo()
        assert snapshot(game) == expected, "the table is not restored"
    for expected in seen[1:]:
        game.redo()
        assert snapshot(game) == expected, "the table is not restored"
    game.restart()
    assert snapshot(game) == seen[0]


@each_way_to_play
@pytest.mark.parametrize("random_moves", [0, 60])
def test_following_the_advice_ends(variant, options, random_moves):
    *_, game = wander(variant, options, games=1 + random_moves % 7, moves=random_moves)
    while not game.is_over and (advice := game.deal.variant.coach.advise(game.tables())).move:
        assert advice.explanation.endswith(".")
        game.move(*advice.move)
        assert len(game.history.moves) < 600
    assert game.is_over or advice.messages[0].key.endswith(("nothing_left", "no_advice"))


@each_way_to_play
def test_any_legal_move_can_be_explained(variant, options):
    rules = VARIANTS[variant]
    for game in wander(variant, options, games=2, moves=150):
        for move in game.legal_moves():
            assert rules.coach.reasons(game.table, [move])


def test_piles_have_places_of_their_own_and_one_label_in_every_game():
    labels = {}
    for variant in VARIANTS.values():
        assert len({(slot.row, slot.column) for slot in variant.layout}) == len(variant.layout)
        for slot in variant.layout:
            assert labels.setdefault(slot.id, slot.label) == slot.label
