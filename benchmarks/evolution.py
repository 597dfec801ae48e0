"""The tuners' search for weights, by CMA-ES."""

import statistics

import cma


def evolve(start, spread, settings, batches, cost, averaged):
    """Whole weights with a low `cost(batch, weights)`, after one generation for each batch.

    Noise makes the mean wander, so the last `averaged` share of its path is averaged.
    """
    strategy = cma.CMAEvolutionStrategy(start, spread, {"seed": 1, "verbose": -9, **settings})
    means = []
    for batch in batches:
        candidates = strategy.ask()
        strategy.tell(candidates, [cost(batch, each) for each in candidates])
        means.append(strategy.result.xfavorite)
    late = means[int((1 - averaged) * len(means)) :] or [start]
    return tuple(round(statistics.fmean(path)) for path in zip(*late, strict=True))
