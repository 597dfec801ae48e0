"""Each compiled kernel against its own source, run as Python."""

import shutil
import sys
from importlib import import_module
from importlib.machinery import ExtensionFileLoader
from inspect import isfunction
from types import SimpleNamespace

import pytest

from service.engine.table import Position
from service.games import VARIANTS, new_game
from service.games.klondike import kernel as klondike
from service.games.klondike import rollout_weights
from service.games.klondike.solver import SOLVER, describe
from service.native.outcomes import EXHAUSTED, FOUND, PAUSED
from service.native.runtime import fastest
from tests.support.every_game import CODED

# Options, and the seeds of a win and a loss that Python decides quickly.
DEALS = [
    ({}, 1, 2),
    ({"draw": 1}, 2, 149),
    ({"passes": 3}, 3, 2),
    ({"passes": 1}, 37, 0),
    ({"draw": 1, "passes": 2}, 3, 98),
]
OPTIONS = [{}, {"draw": 1}, {"passes": 3}, {"passes": 1}, {"draw": 1, "passes": 1}]


def both_builds(plain):
    """Fails unless the build that the solver uses is machine code, and the other is Python."""
    compiled = fastest(plain)
    if compiled is plain and not shutil.which("cc"):
        pytest.skip("no C compiler is installed")
    assert isinstance(compiled.__loader__, ExtensionFileLoader), "build it with `make test`"
    for name in plain.__all__:
        assert getattr(compiled, name).__module__ == compiled.__name__
        source = getattr(plain, name)
        assert isfunction(source) or isfunction(source.__init__)
    return compiled, plain


def trace(search):
    """The outcome, the slices that it took, and the win. Two unfinished searches prove nothing."""
    for slices in range(2000):
        if (outcome := search.run(10)) != PAUSED:
            return outcome, slices, search.line() if outcome == FOUND else None
    pytest.fail("the search did not finish")


@pytest.mark.parametrize(("options", "won", "lost"), DEALS, ids=str)
def test_klondike_searches_take_the_same_steps(monkeypatch, options, won, lost):
    def searches(kernel, seed):
        monkeypatch.setattr(SOLVER, "kernel", kernel)
        position = new_game("klondike", seed=seed, options=options).position
        complete = trace(SOLVER.proof(describe(position)))
        return complete, *(trace(SOLVER.beam(position, 8, g)) for g in ([], complete[2] or []))

    for seed, outcome in ((won, FOUND), (lost, EXHAUSTED)):
        compiled, plain = (searches(kernel, seed) for kernel in both_builds(klondike))
        assert compiled == plain
        # Each got past its first slice, so there were steps to compare.
        assert all(ended == outcome and slices for ended, slices, _ in compiled)


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_klondike_samples_alike(monkeypatch, options):
    cards = describe(Position.imagined(new_game("klondike", seed=22, options=options).table))

    def sample(kernel):
        monkeypatch.setattr(SOLVER, "kernel", kernel)
        weights = rollout_weights.WEIGHTS[cards.draw, "unlimited"]
        sampler = kernel.Playouts(SOLVER.state(cards), [0], False, 2**32 - 100, weights)
        steps = sampler.choices()
        return sampler.payoffs(steps[0], 0, 40), steps, sampler.work_done()

    compiled, plain = map(sample, both_builds(klondike))
    assert compiled == plain
    assert len(set(compiled[0])) > 1, "playouts that all end alike would hide a difference"


@pytest.mark.parametrize("variant", CODED)
def test_every_games_beams_take_the_same_steps(monkeypatch, variant):
    solver, outcomes = VARIANTS[variant].solver, set()
    builds = both_builds(import_module(solver.kernel.__name__.removesuffix("._compiled")))

    def beam(kernel, seed, width):
        monkeypatch.setattr(solver, "kernel", kernel)
        model = solver.model(new_game(variant, seed=seed).position)
        return trace(kernel.Beam(model, width, [], 50 * (seed % 2), seed))

    for seed, width in enumerate([1, 1, 2, 10, 10, 10]):
        compiled, plain = (beam(kernel, seed, width) for kernel in builds)
        assert compiled == plain
        outcomes.add(compiled[0])
    assert FOUND in outcomes


@pytest.mark.parametrize(
    "build",
    [None, SimpleNamespace(), SimpleNamespace(DIGESTS={"service/native/joining.py": "older"})],
    ids=["missing", "unmarked", "of other source"],
)
def test_only_a_current_build_is_used(monkeypatch, build):
    monkeypatch.setitem(sys.modules, f"{klondike.__name__}._compiled", build)
    assert fastest(klondike) is klondike
