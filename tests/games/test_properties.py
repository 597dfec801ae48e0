"""What every registered game must satisfy, under seeded random play."""

import random
from collections import Counter
from itertools import product

import pytest

from service.engine.moves import Move
from service.games import VARIANTS, IllegalMove, new_game

SETUPS = [
    (variant.id, dict(zip((option.name for option in variant.options), values, strict=True)))
    for variant in VARIANTS.values()
    for values in product(*([None] * o.nullable + list(o.values[:2]) for o in variant.options))
]
each_setup = pytest.mark.parametrize(("variant", "options"), SETUPS, ids=str)


def wander(variant, options, games, moves):
    """Yields each game at the deal and after each of its random moves."""
    for seed in range(games):
        game = new_game(variant, seed=f"property {seed}", options=options)
        chooser = random.Random(seed)
        yield game
        while len(game.history.moves) < moves and game.legal_moves():
            game.move(*chooser.choice(game.legal_moves()))
            yield game


def snapshot(game):
    table = game.table
    hidden = game.position.hidden_cards()
    return game.piles(), hidden, table.score, table.redeals_left, game.legal_moves()


def cards_in_play(game):
    cards = [card for pile in game.piles() for card in pile.cards]
    cards += [card for hidden in game.position.hidden_cards().values() for card in hidden]
    return Counter(
        card[0] + suit for card in cards for suit in ("CDHS" if card[1] == "P" else card[1])
    )


@each_setup
def test_cards_are_conserved(variant, options):
    at_deal = cards_in_play(new_game(variant, seed=0, options=options))
    dealt = Counter(VARIANTS[variant].cards)
    assert all(copies == dealt.get(card, 1) for card, copies in at_deal.items())
    assert at_deal >= dealt
    for game in wander(variant, options, games=8, moves=120):
        assert cards_in_play(game) == at_deal
        hidden = game.position.hidden_cards()
        assert all(pile.face_down == len(hidden.get(pile.id, ())) for pile in game.piles())


@each_setup
def test_a_move_is_accepted_exactly_when_it_is_listed(variant, options):
    for step, game in enumerate(wander(variant, options, games=3, moves=90)):
        if step % (12 if variant == "freecell" else 4):
            continue
        before, legal = snapshot(game), game.legal_moves()
        assert len(set(legal)) == len(legal)
        for source, target in product(game.piles(), repeat=2):
            for size in range(len(source.cards) + min(source.face_down, 3) + 2):
                move = Move(source.id, target.id, size)
                if move in legal:
                    game.deal.after([*game.history.moves, move])
                    continue
                with pytest.raises(IllegalMove) as refusal:
                    game.position.play(move)
                assert refusal.value.reason.isidentifier()
                assert [message.text for message in refusal.value.messages] == [
                    refusal.value.detail
                ]
        assert snapshot(game) == before


@each_setup
def test_undo_and_redo_restore_the_exact_position(variant, options):
    seen = [snapshot(game := step) for step in wander(variant, options, games=1, moves=120)]
    for expected in seen[-2::-1]:
        game.undo()
        assert snapshot(game) == expected
    for expected in seen[1:]:
        game.redo()
        assert snapshot(game) == expected
    game.restart()
    assert snapshot(game) == seen[0]


@each_setup
def test_what_a_move_reports_is_enough_to_redraw_the_table(variant, options):
    for game in wander(variant, options, games=8, moves=100):
        if not game.played:
            showing = {pile.id: list(pile.cards) for pile in game.piles()}
            continue
        (source, target, size), cards, turned_up, merges = game.played[-1]
        del showing[source][-size:]
        showing[source] += [turned_up] if turned_up else []
        showing[target] += cards if game.table.pile(target).kind != "stock" else ()
        for pile, card, replaced in merges:
            assert tuple(showing[pile][-len(replaced) :]) == replaced
            showing[pile][-len(replaced) :] = [card]
        assert showing == {pile.id: list(pile.cards) for pile in game.piles()}


@each_setup
@pytest.mark.parametrize("random_moves", [0, 10, 60])
def test_following_the_advice_ends(variant, options, random_moves):
    *_, game = wander(variant, options, games=1 + random_moves % 7, moves=random_moves)
    while not game.is_over and (advice := game.deal.variant.advise(game.tables())).move:
        assert advice.explanation.endswith(".")
        game.move(*advice.move)
        assert len(game.history.moves) < 600
    assert game.is_over or advice.messages[0].key.endswith(("nothing_left", "no_advice"))


@each_setup
def test_any_legal_move_can_be_explained(variant, options):
    rules = VARIANTS[variant]
    for game in wander(variant, options, games=4, moves=150):
        for move in game.legal_moves():
            assert len(rules.reasons(game.table, [move])) == rules.has_solver


def test_piles_have_places_of_their_own_and_one_label_in_every_game():
    labels = {}
    for variant in VARIANTS.values():
        assert len({(slot.row, slot.column) for slot in variant.layout}) == len(variant.layout)
        for slot in variant.layout:
            assert labels.setdefault(slot.id, slot.label) == slot.label
