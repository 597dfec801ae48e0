"""The sentences that tell the games' rules. Each serves every game that it is true of."""

from service.engine.messages import Catalog, Message

Paragraph = tuple[Message, ...]

_WINNING = {
    "win_up_four": "Win by building all four foundations, each in one suit from Ace to King.",
    "win_up_eight": "Win by building all eight foundations, each in one suit from Ace to King.",
    "win_runs_four": "Win by building four runs from King down to Ace, each in one suit.",
    "win_runs_eight": "Win by building eight runs from King down to Ace, each in one suit.",
    "run_leaves_table": "A whole run leaves the table by itself.",
    "win_dealt_four": "Win by building all four foundations upwards, each in one suit.",
    "win_dealt_eight": "Win by building all eight foundations upwards, each in one suit.",
    "dealt_start": "All start with the rank of the card that is dealt to one, and Ace follows "
    "King.",
    "dealt_highest": "The rank below that first one is the highest, in the columns too.",
    "win_neighbours": "Win by moving every card to the foundation.",
    "stock_may_stay": "Cards may stay in the stock.",
    "takes_neighbours": "It takes a card one rank above or below its top card, in any suit.",
    "ranks_wrap": "King and Ace are neighbours.",
    "ranks_end": "King and Ace are not neighbours.",
    "comes_back": "The top card of a foundation may come back down to a column.",
}

_COLUMNS = {
    "build_none": "No card goes on another in the columns.",
    "build_any": "Build the columns downwards in any suit.",
    "build_same_suit": "Build the columns downwards in one suit.",
    "build_other_suit": "Build the columns downwards with each card in another suit than the last.",
    "build_same_colour": "Build the columns downwards in one colour.",
    "build_other_colour": "Build the columns downwards in alternating colours.",
    "move_group": "Any face-up card can move, and takes all that lies on it along.",
    "move_card": "Move one card at a time.",
    "run_any": "Cards move together if they run down in any suit.",
    "run_same_suit": "Cards move together if they run down in one suit.",
    "run_other_suit": "Cards move together if they run down with each card in another suit than "
    "the last.",
    "run_same_colour": "Cards move together if they run down in one colour.",
    "run_other_colour": "Cards move together if they run down in alternating colours.",
    "run_with_room": "A run moves together if there is room to move it a card at a time.",
    "reserve_refills": "While the reserve has cards, it fills an empty column at once.",
    "opens_highest": "Only the highest rank opens an empty column.",
    "opens_king": "Only a King opens an empty column.",
    "opens_any": "Any card opens an empty column.",
    "opens_none": "No card can be moved to an empty column.",
    "kings_go_under": "After the deal, each King goes to the bottom of its column.",
    "turns_up": "A face-down card turns up as soon as it is uncovered.",
}

_OTHER_PILES = {
    "cell_holds": "A cell holds any one card.",
    "reserve_top": "The top card of the reserve can be played.",
    "reserve_all": "Every card of the reserve can be played.",
    "reserve_takes_none": "No card goes back to it.",
    "draws_one": "Draw 1 card at a time, and play the top card of the waste.",
    "draws": "Draw {number} cards at a time, and play the top card of the waste.",
    "draw_freely": "Draw from the stock at any time.",
    "redeal_freely": "When the stock is empty, turn the waste over to go through it again.",
    "stock_passes_one": "You go through the stock only once.",
    "stock_passes": "You may go through the stock {number} times.",
    "stock_to_foundation": "At any time, turn a card from the stock onto the foundation.",
    "stock_to_columns": "The stock deals one card to each column from the left, while it has "
    "cards.",
    "deal_needs_cards": "It does not deal while a column is empty.",
}

_OF_ONE_GAME = {
    "klondike_runs": "Any number of a column's face-up cards may move together.",
    "klondike_draw": "Draw from the stock at any time, and play the top card of the waste.",
    "klondike_redeal": "When the stock is empty, turn the waste over to go through it again, if a "
    "pass is left.",
    "freecell_open": "Every card is face up, and none comes back from a foundation.",
    "freecell_room": "There is room for one card more than there are empty cells, and twice as "
    "many for each other empty column.",
    "spider_score": "The score starts at 500.",
    "spider_points": "Each move or deal costs 1, and each whole run earns 100.",
    "pyramid_win": "Win by clearing the pyramid.",
    "pyramid_rest": "The other cards may stay where they are.",
    "pyramid_pairs": "Remove two free cards that add up to 13.",
    "pyramid_values": "An Ace is 1, a Jack 11 and a Queen 12.",
    "pyramid_king": "A King is 13, and leaves alone.",
    "pyramid_free": "A card is free in the hand, on top of the waste, or in the pyramid with no "
    "card on it.",
    "pyramid_draw": "A draw puts the hand's card on the waste, and the stock's next card in the "
    "hand.",
    "pyramid_twice": "You may do that twice.",
    "tripeaks_win": "Win by clearing the three peaks.",
    "tripeaks_take": "Take any face-up card that is one rank above or below the top of the waste, "
    "in any suit.",
    "tripeaks_score": "The first card that you take after a draw scores 1, the next 2, and so on.",
    "tripeaks_bonus": "The top card of each peak scores 15 more.",
    "jacks_win": "Win by putting all four Jacks to bed: four columns that are each pillow, Jack, "
    "pillow.",
    "jacks_stack": "Cards of one rank at the top of a column are a stack.",
    "jacks_stack_moves": "A stack, or part of it, moves onto the same rank, a Jack or an empty "
    "column.",
    "jacks_suits": "Suits never matter.",
    "jacks_pillow": "A stack of four becomes a pillow.",
    "jacks_pillow_moves": "A pillow moves onto a Jack or an empty column.",
    "jacks_jack_moves": "A Jack moves from the hand or the top of a column to an empty column, "
    "onto a pillow, or onto a number card in a column that holds no Jack.",
    "jacks_hard": "In Sleep Harder, the hard game, a Jack never joins a column that holds another.",
    "jacks_lost": "The game is lost when no move is left.",
}

RULES = Catalog("rules", _WINNING | _COLUMNS | _OTHER_PILES | _OF_ONE_GAME)


def paragraph(*names: str) -> Paragraph:
    return tuple(map(RULES.say, names))
