"""The solver for any definition, against the reference deals and a search that prunes nothing."""

from collections import Counter
from random import Random

from service.engine.solver import never
from service.games import new_game
from service.games.defined import kernel
from service.games.defined.kernel.model import TO_PROVE
from service.games.defined.solver import DefinedSolver
from service.native.outcomes import FOUND
from service.native.runtime import NO_LIMIT
from tests.support.definitions import can_be_won, endgame, random_game, random_variant
from tests.support.reference import rows

SOLVER = DefinedSolver()


def wins(position, steps):
    end = position.copy()
    end.play_all(SOLVER.real_moves(position, steps))
    return end.table.is_won()


def test_a_proof_agrees_with_trying_every_move_in_random_definitions(seeds=range(260)):
    verdicts = Counter()
    for seed in seeds:
        chance = Random(seed)
        position = endgame(random_variant(seed), chance, chance.randint(4, 10))
        if position.table.is_won() or (is_winnable := can_be_won(position, 250)) is None:
            continue
        search = SOLVER.kernel.BestFirst(SOLVER.model(position, purpose=TO_PROVE), 5000)
        is_won = search.run(NO_LIMIT) == FOUND
        if is_won or search.was_complete():
            assert is_won == is_winnable, seed
            assert not is_won or wins(position, search.line()), seed
            verdicts[is_won] += 1
    assert min(verdicts[True], verdicts[False]) > 25


def test_no_position_along_a_win_is_called_lost(seeds=range(60)):
    checked = 0
    for seed in seeds:
        position = random_game(seed).position
        verdict, steps = SOLVER.search(position, never, attempts=2)
        line = SOLVER.real_moves(position, steps)
        for count, move in enumerate(line):
            if count % 9 == 0:
                assert SOLVER.search(position, never, attempts=1)[0] != "unwinnable", seed
                checked += 1
            position.play(move)
        assert position.table.is_won() == (verdict == "winnable"), seed
    assert checked > 100


def test_verdicts_match_the_reference_and_wins_are_shorter():
    known = ours = 0
    for row in rows("defined-deals")[::9]:
        position = new_game(row["variant"], seed=row["seed"]).position
        verdict, steps = SOLVER.search(position, never, attempts=3)
        if verdict != "unknown" and row.get("winnable") is not None:
            assert (verdict == "winnable") == row["winnable"], row
        if steps and row.get("known_moves"):
            known += row["known_moves"]
            ours += len(SOLVER.shortened(position, steps, never))
    assert 0 < ours < 0.9 * known


def test_the_source_finds_what_its_compiled_build_does():
    plain = DefinedSolver()
    plain.kernel = kernel
    for variant in ("canfield", "easthaven", "scorpion", "eight-off", "golf"):
        position = new_game(variant, seed="both").position
        beams = [solver.beam(position, 1) for solver in (plain, SOLVER)]
        assert len({(beam.run(NO_LIMIT), *beam.line()) for beam in beams}) == 1
