import copy
import json
import random

import pytest

from service.api.analysis import puzzle_in
from service.engine.cards import FULL_PACK
from service.engine.errors import InvalidInput
from service.engine.moves import parse_moves
from service.games import VARIANTS, new_game
from service.hints.analysis import Budget, decide
from service.hints.positions import advise
from tests.support.player import ok, problem, sign_in
from tests.support.reference import rows

KINDS = [
    ("klondike", {}),
    ("klondike", {"draw": 1}),
    ("klondike", {"passes": 2}),
    ("sleeping-jacks", {}),
    ("sleeping-jacks", {"hard": True}),
]


def midway(number):
    (variant, options), chooser = KINDS[number % len(KINDS)], random.Random(number)
    game = new_game(variant, seed=f"midway {number}", options=options)
    for _ in range(chooser.randrange(60 if variant == "klondike" else 12)):
        if game.legal_moves():
            game.move(chooser.choice(game.legal_moves()))
    return game


def body_of(game, known=True):
    """With `known` false, only the stock is given, and only once it has been seen."""
    hidden = game.position.hidden_cards() if known else {"stock": game.table.cards["stock"]}
    piles = [
        {**pile._asdict(), "cards": list(pile.cards), "hidden_cards": hidden.get(pile.id, [])}
        for pile in game.piles()
    ]
    deal = game.deal
    return {
        "variant": deal.variant.id,
        "options": deal.options,
        "piles": piles,
        "redeals_left": game.table.redeals_left,
    }


def puzzle_of(body):
    return puzzle_in(VARIANTS[body["variant"]], body)


def analyse(client, body):
    return client.post("/v2/analysis", json=body)


def test_verdicts_are_those_of_the_games_that_the_positions_came_from(player, run_sql):
    verdicts = []
    for game in map(midway, range(80)):
        due = decide(game.deal, game.history.moves, Budget(0.1)).verdict
        if due == "unknown":
            continue
        advice = ok(analyse(player, body_of(game)))
        verdicts.append(advice["verdict"])
        for move in advice["moves"]:
            game.move(*move.values())
        assert (advice["verdict"], game.status == "won") == (due, due == "winnable")
    assert min(verdicts.count("winnable"), verdicts.count("unwinnable")) > 5
    assert run_sql("SELECT * FROM games") == []


@pytest.mark.parametrize("options", [{}, {"draw": 1}, {"scoring": "vegas"}], ids=str)
def test_with_cards_unknown_the_advice_comes_to_an_end(player, options):
    for seed in (1, 2):
        game, asked = new_game("klondike", seed=seed, options=options), set()
        while (
            not game.is_over
            and (advice := ok(analyse(player, body := body_of(game, known=False))))["moves"]
        ):
            assert advice["move"] == advice["moves"][0] and json.dumps(body) not in asked
            asked.add(json.dumps(body))
            unseen = sum(game.table.unseen.values())
            for move in advice["moves"]:
                assert unseen < 2 or sum(game.table.unseen.values()) == unseen, (
                    "it went on past a new card"
                )
                game.move(*move.values())
        assert len(asked) > 7


def test_a_game_in_progress_is_read_from_text(player):
    game = midway(5)
    piles, hidden = (
        {pile.id: list(pile.cards) for pile in game.piles()},
        game.position.hidden_cards(),
    )
    columns, homes = [f"column{n}" for n in range(1, 8)], ("hearts", "clubs", "diamonds", "spades")
    solvitaire = {
        "tableau piles": [
            [card[0] + card[1].lower() for card in hidden[c]] + piles[c] for c in columns
        ],
        "stock": hidden["stock"],
        "waste": piles["waste"],
        "foundation": [piles[name] for name in homes],
    }
    board = [
        "Talon: " + " ".join(reversed(hidden["stock"])),
        "Waste: " + " ".join(piles["waste"]),
        "Foundations: " + " ".join(f"{name[0]}-{(piles[name] or ['0'])[-1][0]}" for name in homes),
        *(": " + " ".join([f"<{card}>" for card in hidden[c]] + piles[c]) for c in columns),
    ]
    due = ok(analyse(player, body_of(game)))
    assert any(piles[name] for name in homes) and piles["waste"]
    for text in (json.dumps(solvitaire), "\n".join(board)):
        assert ok(analyse(player, {"variant": "klondike", "deal_text": text})) == due


def changed(variant, **piles):
    body = body_of(new_game(variant, seed=1))
    for pile in body["piles"]:
        pile |= piles.get(pile["id"], {})
    return body


def test_a_position_that_could_not_arise_is_refused_with_its_cause(player):
    jacks = {pile.id: list(pile.cards) for pile in new_game("sleeping-jacks", seed=1).piles()}
    causes = {
        "More than once: 9H": changed("klondike", column1={"cards": ["9H"]}),
        "broken run": changed("klondike", column1={"cards": []}, column2={"cards": ["9H", "4D"]}),
        "at most 0": changed("klondike", column1={"face_down": 1}),
        "would have turned up": changed("klondike", column2={"cards": []}),
        "card 1 is 4D": changed("klondike", column1={"cards": []}, diamonds={"cards": ["4D"]}),
        "Missing: 4D": changed("klondike", column1={"cards": []}),
        "only 24": changed("klondike", column1={"cards": []}, waste={"cards": ["4D"]}),
        "but 2 hidden_cards": changed("klondike", column3={"face_down": 1}),
        "not a card": changed("klondike", waste={"cards": ["5P"]}),
        "no pile 'cell'": changed("klondike", waste={"id": "cell"}),
        "given twice": changed("klondike", waste={"id": "stock"}),
        "less than passes": changed("klondike") | {"options": {"passes": 2}, "redeals_left": 2},
        "more mixed": changed(
            "sleeping-jacks",
            column1={"cards": jacks["column1"] + jacks["column2"]},
            column2={"cards": []},
        ),
        "no moves could": changed(
            "sleeping-jacks",
            hand={"cards": []},
            column2={"cards": jacks["column2"] + jacks["hand"]},
        ),
        "in a pillow": changed("sleeping-jacks", column2={"cards": [*jacks["column2"], "5P"]}),
    }
    for cause, body in causes.items():
        reply = analyse(player, body)
        assert (reply.status_code, cause in reply.text) == (422, True), (cause, reply.text)


def test_it_needs_a_token_counts_as_a_search_and_obeys_the_operator(make_app, stranger):
    known, fair = (body_of(new_game("klondike", seed=1), known) for known in (True, False))
    assert problem(analyse(stranger, known)) == (401, "unauthorized")
    for settings, statuses in (
        ({"searches_per_minute": 1}, [200, 429]),
        ({"hints": "fair"}, [403, 200]),
        ({"hints": "none"}, [403, 403]),
    ):
        player = sign_in(make_app(**settings))
        assert [analyse(player, body).status_code for body in (known, fair)] == statuses


def test_every_position_that_arises_is_accepted():
    for row in rows("games"):
        game = new_game(row["variant"], seed=row["seed"], options=row["options"])
        for move in parse_moves(row["moves"]):
            game.move(move)
            assert puzzle_of(body_of(game)).position.table.legal_moves() == game.table.legal_moves()


def jumbled(body, chooser):
    piles = (body := copy.deepcopy(body))["piles"]
    for _ in range(chooser.randrange(1, 4)):
        source, target = (
            chooser.choice(piles)[chooser.choice(("cards", "hidden_cards"))] for _ in range(2)
        )
        card = source.pop(chooser.randrange(len(source))) if source else chooser.choice(FULL_PACK)
        target.insert(chooser.choice((0, len(target))), card)
    for pile in piles:
        pile["face_down"] = len(pile["hidden_cards"])
    return body


def test_a_jumbled_position_is_refused_or_gets_legal_advice():
    chooser, accepted = random.Random(1), 0
    for body in map(body_of, map(midway, range(25))):
        for _ in range(60):
            try:
                puzzle = puzzle_of(jumbled(body, chooser))
            except InvalidInput:
                continue
            accepted += 1
            puzzle.position.play_all(advise(puzzle, Budget(0.01))[1])
    assert 10 < accepted < 750


def test_jumbled_text_is_refused_or_read():
    chooser, refused = random.Random(1), 0
    for text in [row["deal_text"] for row in rows("foreign-deals") if "deal_text" in row] * 100:
        at, stray = (
            chooser.randrange(len(text)),
            chooser.choice(['"', "[]", "<", ":", "\n", "0", "ﬁ", "{}", "", "٣"]),
        )
        try:
            puzzle_of(
                {
                    "variant": "klondike",
                    "deal_text": text[:at] + stray + text[at + chooser.randrange(4) :],
                }
            )
        except InvalidInput as refusal:
            refused += "This looks like" in refusal.detail
    assert 500 < refused < 1000
