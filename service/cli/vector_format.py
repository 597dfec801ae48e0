"""A conformance case: a game of the real engine, with each call and its outcome written down."""

from collections.abc import Iterable, Sequence

import orjson

from service.api.game_view import MoveSchema, PlayedMoveSchema
from service.api.problems import problem_body
from service.api.replies import Json
from service.engine.errors import Problem
from service.engine.game import Deal, Game
from service.engine.history import Event
from service.engine.moves import Move, MoveRequest

FORMAT = 1  # Raised only if a reader of the old one would be misled. Fields may be added.


class Case:
    def __init__(
        self, name: str, deal: Deal, events: Sequence[Event] = (), *, allows_undo: bool = True
    ) -> None:
        self.game, self._allows_undo = Game(deal, events), allows_undo
        self.steps: list[Json] = []
        options = [f"{key}={orjson.dumps(value).decode()}" for key, value in deal.options.items()]
        definition = deal.variant.definition
        self.json: Json = {
            "format": FORMAT,
            "name": " ".join([deal.variant.id, *options]).replace('"', "") + f": {name}",
            "game": {
                "variant": deal.variant.id,
                "options": deal.options,
                "allow": {"undo": allows_undo},
                "deck": deal.deck,
                **({"definition": definition.written} if definition else {}),
                **({"goal": deal.goal.written} if deal.goal else {}),
                **({"setup": list(map(MoveSchema.show, deal.setup))} if deal.setup else {}),
            },
            "events": list(map(_event_json, events)),
            "view": self._view(),
            "steps": self.steps,
        }

    def move(self, source: str, target: str, size: int | None = None) -> None:
        count = {} if size is None else {"count": size}
        self.call("move", {"from": source, "to": target, **count})

    def play(self, moves: Iterable[Move | MoveRequest]) -> None:
        for move in moves:
            self.move(*move)

    def calls(self, *names: str) -> None:
        for name in names:
            self.call(name)

    def call(self, name: str, body: Json | None = None) -> None:
        """Call the game's method of that name, with the body that its route takes."""
        game, body = self.game, body or {}
        for news in (game.new_events, game.played, game.undone):
            news.clear()
        try:
            if name in ("undo", "restart") and not self._allows_undo:
                raise Problem("undo_disabled", "")
            getattr(game, name)(*body.values())
        except Problem as problem:
            reply = problem_body(problem)
            kept = ("code", "reason", "messages")
            outcome: Json = {"refusal": {key: reply[key] for key in kept if key in reply}}
        else:
            change = {
                "events": list(map(_event_json, game.new_events)),
                "played": list(map(PlayedMoveSchema.show, game.played)),
                "undone": list(map(PlayedMoveSchema.show, game.undone)),
            }
            outcome = {"change": change, "view": self._view()}
        self.steps.append({"call": name, "body": body, **outcome})

    def _view(self) -> Json:
        """The fields of a game reply that the rules decide."""
        game = self.game
        table, history, room = game.table, game.history, game.room
        return {
            "status": game.status,
            "version": history.version,
            "move_count": len(history.moves),
            "score": table.score,
            "redeals_left": table.redeals_left,
            "progress": game.progress and game.progress._asdict(),
            "undos_used": history.undos,
            "can_undo": self._allows_undo and room > 0 and bool(history.moves),
            "can_redo": room > 0 and bool(history.redoable),
            "can_finish": room > 0 and table.can_finish(room),
            "piles": [
                {"id": pile, "kind": kind, "face_down": face_down, "cards": cards}
                for pile, kind, face_down, cards in game.piles()
            ],
            "legal_moves": list(map(MoveSchema.show, game.legal_moves())),
            "safe_moves": list(map(MoveSchema.show, table.safe_moves()[:room])),
        }


def _event_json(event: Event) -> Json:
    if event.move:
        return {"type": event.type, "move": MoveSchema.show(event.move)}
    return {"type": event.type} | ({} if event.steps is None else {"steps": event.steps})
