"""The admin's view of games. This alone puts face-down cards in a reply."""

from service.api import replies
from service.api.replies import Json
from service.play.inspecting import Analysis
from service.play.saved import SavedGame
from service.play.statistics import Overview
from service.storage.games import GameRow


def summary_json(row: GameRow) -> Json:
    return {**replies.summary_json(row), "seed": row.seed, "player_id": row.player_id}


def game_json(saved: SavedGame) -> Json:
    shown, hidden = replies.game_json(saved), saved.game.position.hidden_cards()
    piles = [{**pile, "hidden_cards": hidden.get(pile["id"], [])} for pile in shown["piles"]]
    return {**shown, **summary_json(saved.row), "piles": piles, "deck": saved.game.deal.deck}


def analysis_json(analysis: Analysis) -> Json:
    return {**analysis._asdict(), "explanation": analysis.explanation}


def overview_json(overview: Overview, player_id: str | None) -> Json:
    return {
        "player_id": player_id,
        "items": [record._asdict() | totals._asdict() for record, totals in overview.variants],
        "days": [
            {"date": day, "variant": variant, "games": games}
            for day, dealt in overview.days.items()
            for variant, games in dealt.items()
        ],
    }
