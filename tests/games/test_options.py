"""Games may share an option's name."""

import pytest

from service.engine.options import Option
from service.games import VARIANTS, all_options


def test_a_shared_name_offers_the_values_of_both(monkeypatch):
    own = Option("scoring", "What counts.", "off", ("off", "cards"))
    monkeypatch.setattr(VARIANTS["freecell"], "options", (own,))
    (scoring,) = (option for option in all_options() if option.name == "scoring")
    assert scoring.values == ("standard", "vegas", "off", "cards")
    assert "Klondike: " in scoring.description and "FreeCell: " in scoring.description


def test_one_name_for_two_types_of_option_is_refused(monkeypatch):
    own = Option("draw", "Whether to draw.", False, (False, True))
    monkeypatch.setattr(VARIANTS["freecell"], "options", (own,))
    with pytest.raises(TypeError, match="Klondike and FreeCell give the option 'draw'"):
        all_options()
