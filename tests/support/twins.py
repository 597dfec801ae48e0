"""Deals that look the same."""


def reshuffled(game, chooser):
    """The game's deck with the cards that it has not shown mixed up, and those cards."""
    seen = {card for table in game.tables() for pile in table.cards.values() for card in pile}
    unseen = [card for card in game.deal.deck if card not in seen]
    swapped = dict(zip(unseen, chooser.sample(unseen, len(unseen)), strict=True))
    return [swapped.get(card, card) for card in game.deal.deck], unseen
