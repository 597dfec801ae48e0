"""A text's shape says what it is, in every game. It gives its own deal, or it is refused."""

import json
import random
from contextlib import suppress

import pytest

from service.engine.cards import shuffle
from service.engine.definition import read_definition
from service.engine.errors import InvalidInput
from service.games import VARIANTS, new_game
from service.games.defined import DefinedVariant
from service.hints.positions import read_deal, read_puzzle
from tests.support.every_game import CODED
from tests.support.player import ok, problem
from tests.support.reference import rows

SCORPION = VARIANTS["scorpion"]
# Between them, these deal to every kind of pile.
DEFINED = "eight-off beleaguered-castle black-hole canfield golf forty-thieves fan king-albert"
ONE_COLUMN = {"columns": {"sizes": [9], "build": "any"}, "stock": {"to": "waste"}}
GAMES = {
    **CODED,
    **{name: VARIANTS[name] for name in DEFINED.split()},
    "one column": DefinedVariant(read_definition({"id": "one", "name": "One", **ONE_COLUMN})),
}
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def piles_of(position):
    hidden, table = position.hidden_cards(), position.table
    return {name: [*hidden.get(name, ()), *table.pile(name).cards] for name in table.kinds}


class Written:
    """A deal, in the parts that people write. They are read off the table, not from `dealt_to`."""

    def __init__(self, game, seed=1):
        self.game, self.given = game, {"suits": 4} if game is VARIANTS["spider"] else {}
        self.options = game.read_options(self.given)
        self.deck = list(shuffle(game.pack(self.options), str(seed)))
        self.position = game.deal(self.deck, self.options)
        self.piles, table = piles_of(self.position), self.position.table
        self.columns = [self.piles[slot.id] for slot in table.layout if slot.kind == "column"]
        by_height = {}
        for slot in table.layout:
            if slot.kind in ("column", "place"):
                for depth, card in enumerate(self.piles[slot.id]):
                    by_height.setdefault(slot.row + depth, []).append(card)
        self.rows = list(by_height.values())
        spread = [card for row in self.rows for card in row]
        self.rest = list(self.deck)
        for card in spread:
            self.rest.remove(card)

    def is_read_from(self, text):
        deck = read_deal(self.game, self.given, text)
        return piles_of(self.game.deal(deck, self.options)) == self.piles


def lines(groups, before=""):
    return "\n".join(before + " ".join(group) for group in groups)


def wrapped(cards, width):
    return [cards[n : n + width] for n in range(0, len(cards), width)]


@each_game
def test_every_shape_gives_its_deal(game):
    deal = Written(game)
    rest, columns = deal.rest, deal.columns
    texts = [
        " ".join(deal.deck),
        lines(wrapped(deal.deck, 13)),
        json.dumps(deal.deck, indent=1),
        lines([*deal.rows, rest]),
        lines(deal.rows + wrapped(rest, 3)),
    ]
    if columns:
        texts += [
            lines([*columns, rest]),
            lines([[f"[{card}]" for card in line] for line in (*columns, rest)]),
            lines(columns, ": ") + "\n" + lines(wrapped(rest, 10)),
            json.dumps([*columns, rest]),
            json.dumps([columns, rest], indent=2),
            json.dumps(columns + rest),
            f"{columns}\n{' '.join(rest)}",
        ]
        named = {"tableau piles": columns}
        for name, kind in deal.position.table.kinds.items():
            if kind != "column":
                named.setdefault(kind, []).extend(deal.piles[name])
        texts.append(json.dumps(named))
        labelled = [
            f"{kind}: {' '.join(cards[::-1] if kind == 'stock' else cards)}"
            for kind, cards in list(named.items())[1:]
        ]
        texts.append("\n".join([*labelled, lines(columns)]))
    for text in texts:
        for title in ("", "The 4 suits deal #7:\n\n"):
            assert deal.is_read_from(title + text), text


@each_game
def test_no_slip_gives_another_deal(game):
    chooser, refused = random.Random(1), 0
    deal = Written(game, 2)
    whole = [line for line in (*(deal.columns or deal.rows), deal.rest) if line]
    texts = [separator.join(map(" ".join, whole)) for separator in (", ", " | ", "; ", "\t")]
    for _ in range(15):
        slipped, n = list(whole), chooser.randrange(len(whole) - 1)
        cut = chooser.randrange(len(whole[n]) + 1)
        slipped[n : n + 1] = [whole[n][:cut], whole[n][cut:]]
        texts += [lines(slipped), json.dumps(slipped)]
    for text in texts:
        refused += 1
        with suppress(InvalidInput):
            assert deal.is_read_from(text), text
            refused -= 1
    assert refused


def test_lines_that_fit_both_columns_and_rows_must_say_which():
    deal = Written(SCORPION)
    with pytest.raises(InvalidInput, match="columns or the rows"):
        deal.is_read_from(lines([*deal.columns, deal.rest]))
    assert deal.is_read_from(json.dumps([*deal.columns, deal.rest]))
    assert deal.is_read_from(f"{lines(deal.columns, ':')}\n{lines([deal.rest])}")


def test_a_stock_before_the_waste_is_refused():
    deal = Written(VARIANTS["tripeaks"])
    with pytest.raises(InvalidInput, match="the waste, then the stock"):
        deal.is_read_from(lines([*deal.rows, deal.rest[1:], deal.rest[:1]]))


@pytest.mark.parametrize("name", ["klondike", "spider", "freecell", "sleeping-jacks"])
def test_a_game_in_progress_is_read_as_its_player_sees_it(name):
    game, chooser = new_game(name, seed=3), random.Random(3)
    for _ in range(25):
        if moves := game.legal_moves():
            game.move(chooser.choice(moves))
    by_kind, columns = {}, []
    for pile in game.piles():
        cards = ["??"] * pile.face_down + list(pile.cards)
        if pile.kind == "column":
            columns.append(cards)
        else:
            by_kind.setdefault(pile.kind, []).extend(cards or ["-"] * (pile.kind == "cell"))
    board = "\n".join(f"{kind}: {' '.join(cards)}" for kind, cards in by_kind.items())
    as_json = json.dumps({"tableau piles": columns, **by_kind}).replace('"-"', '""')
    for text in (f"{board}\n{lines(columns, ': ')}", as_json):
        puzzle = read_puzzle(VARIANTS[name], {}, text)
        assert list(map(puzzle.position.table.pile, VARIANTS[name].piles)) == list(game.piles())
        assert puzzle.is_known == (not VARIANTS[name].hides_cards)


def test_unknown_cards_are_worked_out_left_unknown_or_refused():
    deal = Written(klondike := VARIANTS["klondike"])
    text, (buried, other, *_, top) = lines([*deal.columns, deal.rest]), deal.columns[6]
    one = read_puzzle(klondike, {}, text := text.replace(buried, "??"))
    assert one.is_known and piles_of(one.position) == deal.piles
    two = read_puzzle(klondike, {}, text.replace(other, "??"))
    assert not two.is_known
    assert two.position.table.pile("column7") == deal.position.table.pile("column7")
    with pytest.raises(InvalidInput, match="lies face up"):
        read_puzzle(klondike, {}, text.replace(top, "??"))
    with pytest.raises(InvalidInput, match=f"Too often.*{top}"):
        read_puzzle(klondike, {}, text.replace(other, top))
    with pytest.raises(InvalidInput, match="needs every card"):
        deal.is_read_from(text)


@pytest.mark.parametrize("suits", [2, 4])
def test_cards_of_more_suits_are_told_the_option(player, suits):
    game = new_game("spider", seed=1, options={"suits": suits})
    piles = [{"id": p.id, "face_down": p.face_down, "cards": p.cards} for p in game.piles()]
    deck, text = {"deck": game.deal.deck}, {"deal_text": " ".join(game.deal.deck)}
    asked = [("games", deck), ("games", text), ("analysis", text), ("analysis", {"piles": piles})]
    for path, body in asked:
        reply = player.post(f"/v2/{path}", json={"variant": "spider", **body})
        assert f"Set suits to {suits}" in reply.json()["detail"]


REFUSALS = {
    "freecell-wrapped-line": "9 lines, not 8 columns",
    "freecell-seven-columns": "7 columns, not 8",
    "spider-suits-not-named": "Set suits to 4",
}


@pytest.mark.parametrize("case", rows("pasted-cases"), ids=lambda case: case["name"])
def test_a_text_as_people_publish_it(player, case):
    reply, right = player.post(case["path"], json=case["body"]), case["right"]
    if isinstance(right, str):
        assert problem(reply) == (422, "invalid_request")
        assert REFUSALS[case["name"]] in reply.json()["detail"]
        return
    found = ok(reply)
    columns = [pile["cards"] for pile in found.get("piles", ()) if pile["kind"] == "column"]
    found |= {"status": reply.status_code, "columns": columns, "face_up": [c[-1] for c in columns]}
    assert {name: found[name] for name in right} == right


def test_far_too_many_cards_are_only_counted():
    with pytest.raises(InvalidInput, match=r"It has 6000 cards, not 52\.$"):
        read_deal(VARIANTS["klondike"], {}, "AS\n" * 6000)
