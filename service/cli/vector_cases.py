"""The conformance cases: deals that are built, solved or searched for, and random games."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count, groupby, product
from random import Random
from typing import Any

from service.cli.vector_decks import orderly_deck
from service.cli.vector_format import Case
from service.engine.cards import RANKS, SUITS, shuffle
from service.engine.errors import IllegalMove, InvalidInput
from service.engine.game import MAX_SETUP, Deal, Game
from service.engine.goals import Goal
from service.engine.history import MAX_EVENTS, Event
from service.engine.moves import AUTO, Move, MoveRequest
from service.engine.options import Options
from service.engine.solver import never
from service.engine.table import Table
from service.engine.tableau import Tableau
from service.engine.variant import Variant

_CALLS = ("undo", "redo", "restart", "finish", "resign")


def fixed_cases(variant: Variant[Any]) -> Iterator[Case]:
    """Every option, every refusal and the rare cases of one game.

    A defined game may be hopeless, so it has only what it comes to with each mix of its options.
    """
    script = _Script(variant)
    if variant.definition:
        yield from map(script.an_orderly_deal, _option_sets(variant))
        return
    yield from map(script.a_win, _option_sets(variant))
    yield from (script.taps(), script.a_dead_end(), script.going_back(), script.without_undo())
    yield script.a_full_history()
    if built := _BUILT.get(variant.id):
        yield from built(script)
    yield from script.goals()


def random_cases(variant: Variant[Any], seed: str) -> Iterator[Case]:
    """Endless careless games. Some are helped on, or few would get near their end."""
    for number in count(1):
        name = f"random game {number} of seed {seed!a}"
        chance = Random(f"{variant.id} {name}")
        options, is_helped = chance.choice(_option_sets(variant)), chance.random() < 0.4
        if is_helped and variant.definition:
            case = Case(name, _orderly_deal(variant, options, chance))
        else:
            case = Case(name, _deal(variant, options, name))
        if is_helped and not variant.definition:
            line = _winning_line(case.game)
            case.play(line[: int(len(line) * chance.random() ** 0.3)])
        _wander(case, chance)
        aimed = _for_a_goal(name, case.game, chance) if chance.random() < 0.3 else None
        yield aimed or case


def _for_a_goal(name: str, game: Game, chance: Random) -> Case | None:
    """The game again from part of the way, for a goal that its moves just meet or just miss."""
    if not (line := game.history.moves[:MAX_SETUP]):
        return None
    start, end = sorted(chance.sample(range(len(line) + 1), 2))
    end = chance.choice((end, len(line)))
    table = game.deal.played_for(None, line[:start]).after(line[start:end]).table
    rank = chance.choice([None, *(card[0] for card in table.done_cards()[-2:])])
    parts: list[dict[str, Any]] = [
        {"cards": Goal(rank=rank).count(table) + chance.choice((0, 0, 1)), "rank": rank},
        {"score": table.score and table.score + chance.choice((0, 0, 1))},
        {"max_moves": end - start + chance.choice((-1, 0, 20))},
    ]
    goal = dict(item for part in parts if chance.random() < 0.55 for item in part.items())
    try:
        case = Case(name, game.deal.played_for(goal, line[:start]))
    except InvalidInput:
        return None
    case.play(line[start : end - chance.choice((0, 0, 5))])
    _wander(case, chance)
    return case


def _option_sets(variant: Variant[Any]) -> list[Options]:
    """Every mix, the defaults first. Of many values, only the first three."""
    values = [
        dict.fromkeys([each.default, *each.values[:3], *[None] * each.nullable])
        for each in variant.options
    ]
    names = [each.name for each in variant.options]
    return [dict(zip(names, mix, strict=True)) for mix in product(*values)]


def _deal(
    variant: Variant[Any], options: Options, seed: str, placed: Mapping[int, str] | None = None
) -> Deal:
    """A shuffled deck, but for the cards that are placed at these indexes."""
    options, placed = variant.read_options(options), placed or {}
    pack = variant.pack(options)
    rest = iter(shuffle((Counter(pack) - Counter(placed.values())).elements(), seed))
    return Deal(variant, tuple(placed.get(n) or next(rest) for n in range(len(pack))), options)


def _orderly_deal(variant: Variant[Any], options: Options, chance: Random) -> Deal:
    return Deal(variant, orderly_deck(variant.empty_table(options), chance), options)


def _winning_line(game: Game) -> list[Move]:
    """Or none. The search is bounded by positions and not by time, so that it repeats."""
    solver = game.deal.variant.solver
    _, steps = solver.search(game.position, never, attempts=1)
    return solver.shortened(game.position, steps, lambda: True) if steps else []


def _onward(table: Tableau, moves: list[Move]) -> list[Move]:
    """The first of these that there are: moves to a foundation, other progress, any move."""
    own = [move for move in moves if "stock" not in move]
    going_up = [move for move in own if table.kinds[move.target] == "foundation"]
    return going_up or [*filter(table.is_progress, own)] or moves


def _wander(case: Case, chance: Random, now_and_then: Callable[[Case], None] | None = None) -> None:
    """Make calls of every kind, until they stop leading to new tables."""
    game, variant = case.game, case.game.deal.variant
    piles, met, repeats = list(game.table.kinds), set[str](), 0
    # With no solver to follow, a defined game gets on by a liking for progress.
    eagerness = chance.choice((0.3, 0.7, 0.95)) if variant.definition else 0
    targets = [*piles, *variant.target_aliases, AUTO]
    while repeats < 12 and len(met) < 150 and (moves := game.legal_moves()):
        if game.status == "lost":
            repeats += 3
        if now_and_then and chance.random() < 0.15:
            now_and_then(case)
        roll = chance.random()
        if roll < 0.02:
            case.call(chance.choice(("undo", "redo")), {"steps": chance.randint(1, 3)})
        elif roll < 0.022:
            case.call("restart")
        elif roll < 0.03 or (roll < 0.15 and game.table.can_finish(MAX_EVENTS)):
            case.call("finish")
        elif roll < 0.1:
            case.move(chance.choice(piles), chance.choice(targets), chance.choice((None, 1, 2, 3)))
        else:
            if isinstance(game.table, Tableau) and chance.random() < eagerness:
                moves = _onward(game.table, moves)
            source, target, size = chance.choice(moves)
            named = (target, target, AUTO)
            case.move(source, chance.choice(named), chance.choice((size, None)))
            table = repr(game.table.cards)
            if table in met:
                repeats += 1
            met.add(table)
    case.call(chance.choice(_CALLS))


class _Script:
    """Writes one game's fixed cases, and slips each kind of refusal in where it first can be."""

    def __init__(self, variant: Variant[Any]) -> None:
        self.variant = variant
        self._chance = Random(variant.id)
        self._refused: set[tuple[str, ...]] = set()

    def case(self, name: str, placed: Mapping[int, str] | None = None, **options: Any) -> Case:
        return Case(name, _deal(self.variant, options, name, placed))

    def play(self, case: Case, *moves: Move | MoveRequest) -> None:
        for move in moves:
            self._add_new_refusals(case)
            case.move(*move)
        self._add_new_refusals(case)

    def _add_new_refusals(self, case: Case) -> None:
        table, piles = case.game.table, list(case.game.table.kinds)
        targets = [*piles, *self.variant.target_aliases, AUTO]
        # Trying all at every table would be slow, so each takes a turn as the source.
        turn = self._chance.choice(piles)
        sources = [pile for pile in piles if pile in ("stock", "waste", turn)]
        sizes = None, self._chance.choice((2, 2, 3, 4, 20))
        for request in map(MoveRequest._make, product(sources, targets, sizes)):
            try:
                table.check(table.resolve(request))
            except IllegalMove as refusal:
                # By kind of pile too, which shows the order in which the rules are checked.
                kinds = (table.kinds.get(pile, pile) for pile in (request.source, request.target))
                kind = refusal.reason, refusal.messages[0].key, *kinds
                if case.game.room and kind not in self._refused:
                    self._refused.add(kind)
                    case.move(*request)

    def _winnable(self, options: Options) -> tuple[Deal, list[Move]]:
        deals = (_deal(self.variant, options, f"win {options} {number}") for number in count())
        return next((deal, line) for deal in deals if (line := _winning_line(Game(deal))))

    def a_win(self, options: Options) -> Case:
        deal, line = self._winnable(options)
        case, is_first = Case("a win", deal), not self._refused
        for move in line:
            if case.game.table.can_finish(MAX_EVENTS):
                case.call("finish")
                break
            # Looking for refusals is slow, and other options bring few new ones.
            if is_first:
                self._add_new_refusals(case)
            case.move(*move)
        case.move(*line[-1])
        case.calls(*_CALLS)
        return case

    def an_orderly_deal(self, options: Options) -> Case:
        case = Case("an orderly deal", _orderly_deal(self.variant, options, self._chance))
        _wander(case, self._chance, self._add_new_refusals)
        return case

    def taps(self) -> Case:
        """On the way to a win, each new kind of choice is tapped, and then undone."""
        deal, line = self._winnable(_option_sets(self.variant)[-1])
        case, met = Case("taps", deal), set[tuple[Any, ...]]()
        for move in line[:-1]:
            table = case.game.table
            for source, own in groupby(table.legal_moves(), lambda each: each.source):
                places = [
                    (table.kinds.get(to), bool(table.cards.get(to)), n > 1) for _, to, n in own
                ]
                if (choice := (table.kinds[source], len(places) > 1, frozenset(places))) not in met:
                    met.add(choice)
                    case.move(source, AUTO)
                    if "change" in case.steps[-1]:
                        case.call("undo")
                    table = case.game.table
            case.move(*move)
        return case

    def a_dead_end(self) -> Case:
        """With moves left, in a game that can tell that they are useless."""
        for number in count():
            game = Game(_deal(self.variant, {}, f"dead end {number}"))
            while game.status == "playing" and game.history.version < 200:
                game.move(self._chance.choice(game.legal_moves()))
            looks_ahead = type(game.table).is_lost is not Table.is_lost
            if game.status == "lost" and bool(game.legal_moves()) == looks_ahead:
                break
        case = Case("a dead end", game.deal)
        self.play(case, *game.history.moves)
        case.call("undo")
        return case

    def going_back(self) -> Case:
        deal, line = self._winnable({})
        case = Case("undo, redo, restart and resign", deal)
        case.calls(*_CALLS[:-1])
        for move in line[:3]:
            case.move(*move)
            for call, steps in product(("undo", "redo"), (4, 1)):
                case.call(call, {"steps": steps})
        case.call("restart")
        for steps in (4, 2):
            case.call("redo", {"steps": steps})
        case.call("undo", {"steps": 2})
        case.move(*line[0])
        case.calls("redo", "resign", *_CALLS)
        case.move(*line[1])
        return case

    def without_undo(self) -> Case:
        deal, line = self._winnable({})
        case = Case("a game that allows no undo", deal, allows_undo=False)
        case.move(*line[0])
        case.calls(*_CALLS, "undo")
        return case

    def goals(self) -> Iterator[Case]:
        """Each kind, met or missed by the last moves of a win."""
        deal, line = self._winnable({})
        counts = [len(table.done_cards()) for table in deal.tables(line)]
        start = counts.index(counts[-1]) - 3
        setup, rest = line[:start], line[start:]
        end = deal.played_for(None, setup).after(rest).table
        rank = end.done_cards()[-1][0]
        goals: dict[str, dict[str, Any]] = {
            "just enough moves": {"max_moves": len(rest)},
            "too few moves": {"max_moves": len(rest) - 1},
            "cards": {"cards": counts[start] + 1},
            "a rank": {"cards": Goal(rank=rank).count(end), "rank": rank},
        }
        if end.score is not None:
            goals["too high a score"] = {"score": end.score + 1}
        for name, goal in goals.items():
            with suppress(InvalidInput):  # The rank's cards may have gone in the setup.
                case = Case(f"a goal of {name}", deal.played_for(goal, setup))
                case.call("undo")
                case.play(rest[:-1])
                case.call("finish")
                case.play(rest[-1:] * 2)
                case.call("restart")
                yield case

    def a_full_history(self) -> Case:
        """It has room for all but the last of its winning moves."""
        deal, line = self._winnable({})
        events = [Event("move", move) for move in line[:-4]]
        spare = MAX_EVENTS - 3 - len(events)
        # A restart of no moves is an event too, which makes up an odd number.
        padding = [events[0], Event("undo", steps=1)] * (spare // 2)
        case = Case(
            "a full history", deal, [Event("restart", steps=0)] * (spare % 2) + padding + events
        )
        case.call("finish")
        case.play(line[-4:])
        case.calls(*_CALLS)
        return case


def _klondike(script: _Script) -> Iterator[Case]:
    low = [rank + suit for rank in RANKS[:6] for suit in SUITS]
    case = script.case("the stock runs out", dict(enumerate(low, 28)), draw=1)
    case.play(MoveRequest(empty, "foundation") for empty in ("waste", "clubs", "spades"))
    script.play(case, *[MoveRequest("stock", AUTO), MoveRequest("waste", "foundation")] * len(low))
    yield case
    for options in _option_sets(script.variant):
        # The tops of columns 1 to 3: an Ace goes up, and comes down on the Two.
        case = script.case(
            "every pass, and the lowest score", {0: "2H", 7: "AS", 13: "AC"}, **options
        )
        script.play(case, MoveRequest("column2", "foundation"), MoveRequest("spades", "column1"))
        script.play(case, MoveRequest("column1", AUTO), MoveRequest("column3", AUTO))
        table = case.game.table
        while table.redeals <= table.draw + 1 and (turn := table.stock_move()):
            case.move(*turn)
        script.play(case, MoveRequest("stock", AUTO))
        yield case


def _sleeping_jacks(script: _Script) -> Iterator[Case]:
    # Column 2 is four Aces under two Twos, and column 3 ends in four Threes.
    placed = dict(zip(range(1, 30, 5), ("AC", "AD", "AH", "AS", "2C", "2D"), strict=True))
    placed |= dict(zip(range(12, 30, 5), ("3C", "3D", "3H", "3S"), strict=True))
    case = script.case("pillows from the deal and by uncovering", placed)
    script.play(case, MoveRequest("hand", "column1"), MoveRequest("column2", "column1"))
    case.call("undo")
    yield case


def _freecell(script: _Script) -> Iterator[Case]:
    # Column 1 ends in a run of five for the Ten on column 2. Column 5 can go straight up.
    placed = dict(zip(range(16, 52, 8), ("9S", "8H", "7S", "6H", "5S"), strict=True)) | {49: "TH"}
    placed |= dict(zip(range(4, 52, 8), ("6C", "5C", "4C", "3C", "2C", "AC"), strict=True))
    case = script.case("room for a run", placed)
    for cell in range(1, 5):
        case.move("column3", f"cell{cell}")
        case.move("column1", "column2")
    for _ in range(6):
        case.move("column5", "foundation")
    for request in [("column2", 5), ("column5", 2), ("column5", None)]:
        case.move("column1", *request)
    case.call("restart")
    case.play([MoveRequest("column5", AUTO)] * 6 + [MoveRequest("column3", "cell1")])
    case.move("column1", "column5", 5)
    case.move("column1", "column5")
    case.call("undo")
    case.move("column1", AUTO)
    yield case


def _spider(script: _Script) -> Iterator[Case]:
    placed, moves = _gathering([RANKS[:0:-1]])
    host = int(moves[0].target.removeprefix("column")) - 1
    case = script.case("a run leaves on a deal", placed | {54 + host: "AS"})
    script.play(case, *moves, MoveRequest("stock", AUTO))
    case.call("undo")
    yield case
    placed, moves = _gathering([RANKS[::-1]] * 4)
    case = script.case("a deal with too few cards to fill the columns", placed)
    script.play(case, *moves, *[MoveRequest(f"column{n}", AUTO) for n in range(1, 11)])
    script.play(case, MoveRequest("stock", "columns"))
    yield case


def _gathering(runs: Sequence[str]) -> tuple[dict[int, str], list[Move]]:
    """Where spades must lie in Spider's columns, and the moves that then build each run."""
    columns = {f"column{n + 1}": list(range(n, 54, 10)) for n in range(10)}
    placed, moves = {}, []

    def height(name: str) -> int:
        return len(columns[name])

    for king, *others in map(list, runs):
        host = min(filter(columns.get, columns), key=height)
        placed[columns[host].pop()] = f"{king}S"
        for rank in others:
            source = max((name for name in columns if name != host), key=height)
            placed[columns[source].pop()] = f"{rank}S"
            moves.append(Move(source, host, 1))
    return placed, moves


def _pyramid(script: _Script) -> Iterator[Case]:
    pairs = [RANKS[n] + suit for suit in "CD" for low in range(6) for n in (low, 11 - low)]
    case = script.case("the stock runs out", dict(enumerate(pairs, 28)))
    script.play(case, *[MoveRequest("stock", AUTO), MoveRequest("hand", "waste")] * 12)
    yield case
    case = script.case("every pass")
    while turn := case.game.table.stock_move():
        script.play(case, turn)
    yield case


_BUILT: dict[str, Callable[[_Script], Iterator[Case]]] = {
    "klondike": _klondike,
    "sleeping-jacks": _sleeping_jacks,
    "freecell": _freecell,
    "spider": _spider,
    "pyramid": _pyramid,
}
