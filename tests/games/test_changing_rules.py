"""A later release may add an option or change a rule, and stored games still open."""

import pytest

from service.engine.options import Option
from service.games import VARIANTS
from service.games.klondike import Klondike
from tests.support.commands import games
from tests.support.player import DRAW, deal, ok


class WithAnOption(Klondike):
    options = (*Klondike.options, Option("backwards", "Deal from the end.", False, (False, True)))

    def deal(self, deck, options):
        return super().deal(deck[::-1] if options["backwards"] else deck, options)


class OnlyRenumbered(Klondike):
    rules_version = 2


class DealtBackwards(Klondike):
    rules_version = 2
    previous = Klondike()

    def deal(self, deck, options):
        return super().deal(deck[::-1], options)


@pytest.mark.parametrize("later", [WithAnOption, OnlyRenumbered, DealtBackwards])
def test_a_stored_game_keeps_its_rules(database_url, player, monkeypatch, later):
    path = deal(player, seed=1, moves=[{"from": "column7", "to": "spades"}])
    before = ok(player.get(path))
    monkeypatch.setitem(VARIANTS, "klondike", later())
    player.event_hooks = {}  # The spec lacks the new option.
    after = ok(player.get(path))
    assert after.pop("options").items() >= before.pop("options").items()
    assert after == before
    assert ok(player.post(f"{path}/moves", json=DRAW))["version"] == 2
    assert games(database_url, "verify").stdout == "Checked 1 game: 0 damaged.\n"


def test_a_new_game_gets_the_new_rules(player, monkeypatch):
    old = deal(player, seed=1)
    monkeypatch.setitem(VARIANTS, "klondike", DealtBackwards())
    assert ok(player.get(deal(player, seed=1)))["piles"] != ok(player.get(old))["piles"]
