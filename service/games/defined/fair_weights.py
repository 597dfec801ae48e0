"""The estimate's weights for play by the seen cards. `benchmarks/tune_plans.py` tunes them."""

from service.engine.definition import Definition

FAIR_WEIGHTS = {
    "neighbours": (
        85, 33, 99, 98, 160, 16, 59, 47, 67, 19, 35, 22, 33, -16, 7, 2, 3, -20, 12, 67, 26, 51, 40,
        51, -21, 21, 55, 46, 71, -45, -39, 44, 12, 62,
    ),
    "groups": (
        25, 91, 19, 210, 11, 1, 17, -38, 25, 75, -21, -41, 48, -11, 116, -21, -9, -32, 22, 216, 16,
        81, 75, 102, -12, -76, 163, 14, -3, 52, -52, 3, -4, 55,
    ),
    "suited-groups": (
        -8, 184, 160, 49, 4, -5, 45, -9, -53, -50, -26, -69, 50, 123, 102, -37, -102, -11, 77, 233,
        -82, 42, 65, 127, 85, -44, -32, -80, 38, 58, 28, 20, -43, 30,
    ),
    "runs": (
        75, 63, 9, 117, 25, 61, -12, 49, 41, 148, 77, 3, 23, -85, 68, -113, 70, -3, -16, -12, -17,
        -25, 67, 167, -40, 75, 83, 32, -58, -13, 13, -19, 15, 135,
    ),
    "rationed": (
        133, 112, 82, 10, 0, 41, 50, -4, 17, -72, 5, -36, 79, -14, 81, 72, 107, -29, 197, 190, -52,
        -50, 73, -11, 75, -212, 56, 52, 58, 74, -63, 84, -26, -3,
    ),
    "other": (
        76, 130, 82, -6, -20, 39, 19, -44, 21, 15, -10, 64, 52, 41, 41, -45, 35, -11, 72, 105, -41,
        31, 109, -5, 104, 0, 60, 72, 21, -18, 38, 78, 44, 70,
    ),
}  # fmt: skip
CORRECTION = 0.81, 1.16  # The slope and the offset. `benchmarks/defined_fair.py` fits them.


def fair_kind(game: Definition) -> str:
    if game.foundations == "neighbours":
        return "neighbours"
    if game.moves == "group":
        return "suited-groups" if game.build == "same_suit" else "groups"
    if game.foundations == "runs":
        return "runs"
    return "rationed" if game.passes else "other"
