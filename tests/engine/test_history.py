import pytest

from service.engine.history import Event, parse_event
from service.engine.moves import Move


@pytest.mark.parametrize(
    ("stored", "event"),
    [
        ("column3>column5*2", Event("move", Move("column3", "column5", 2))),
        ("undo*2", Event("undo", steps=2)),
        ("redo*1", Event("redo", steps=1)),
        ("restart*0", Event("restart", steps=0)),
        ("resign", Event("resign")),
    ],
)
def test_the_stored_form_of_an_event_is_fixed(stored, event):
    assert (parse_event(stored), str(event)) == (event, stored)


@pytest.mark.parametrize("stored", ["", "undo", "undo*-1", "shuffle*1", "a>b", "a>b*c"])
def test_anything_else_is_not_an_event(stored):
    with pytest.raises(ValueError):
        parse_event(stored)
