"""Short goals and their verdicts, by trying every move of the ordinary rules."""

from collections import Counter

from service.engine.goals import Goal, aim_at


def played_on(position, chance, moves):
    """After up to so many moves, most of them ones that get somewhere."""
    position = position.copy()
    for _ in range(moves):
        table = position.table
        legal = table.legal_moves()
        plain = [move for move in table.plain_moves() if move in legal]
        if not legal:
            break
        following = position.copy()
        following.play(chance.choice(plain if plain and chance.random() < 0.7 else legal))
        if following.table.is_won():
            break
        position = following
    return position


def _identity(table):
    """Cells are alike, and so are columns once the stock deals them no more."""
    alike = {"cell"} if table.draws_to == "columns" else {"cell", "column"}
    piles = sorted(
        (kind if kind in alike and not table.unseen[pile] else pile, table.unseen[pile], *cards)
        for (pile, kind), cards in zip(table.kinds.items(), table.cards.values(), strict=True)
    )
    return table.score, table.redeals, getattr(table, "streak", 0), *piles


def outcomes(start, most_moves, most_positions):
    """The fewest moves to each count by rank, score and win, and how many moves were covered."""
    layer, seen, found = [start], {_identity(start.table)}, {}
    for moves in range(1, most_moves + 1):
        following = []
        for position in layer:
            for move in position.table.legal_moves():
                (end := position.copy()).play_all([move])
                if (key := _identity(end.table)) not in seen:
                    seen.add(key)
                    following.append(end)
            if len(seen) > most_positions:
                return found, moves - 1
        for table in (end.table for end in following):
            ranks = "".join(sorted(card[0] for card in table.done_cards()))
            found.setdefault((ranks, table.score, table.is_won()), moves)
        layer = following
    return found, most_moves


def _meets(goal, ranks, score, is_won):
    cards = ranks.count(goal.rank) if goal.rank else len(ranks)
    if goal.is_whole_win:
        return is_won
    return cards >= (goal.cards or 0) and (goal.score is None or score >= goal.score)


def short_goals(start, chance, count, most_positions):
    """Positions with a goal at the edge of what can be met, each with its fewest moves or None."""
    found, covered = outcomes(start, 6, most_positions)
    table, goals = start.table, [{}]
    done = Counter(card[0] for card in table.done_cards())
    for ranks, score, _ in found:
        for more in (0, 1):
            goals += [{"cards": len(ranks) + more}]
            goals += [{"cards": ranks.count(r) + more, "rank": r} for r in sorted(set(ranks))]
            if score is not None:
                goals += [{"score": score + more}, {"score": score + more, "cards": len(ranks)}]
    goals += [{"cards": done[card[0]] + 1, "rank": card[0]} for card in table.pack[:13:3]]
    goals = [dict(each) for each in dict.fromkeys(tuple(goal.items()) for goal in goals)]
    chance.shuffle(goals)
    for parts in goals if covered else ():
        goal = Goal(**parts)
        if parts.get("cards") == 0 or _meets(goal, "".join(done.elements()), table.score, False):
            continue
        fewest = min((n for outcome, n in found.items() if _meets(goal, *outcome)), default=None)
        for limit in {fewest, max(fewest - 1, 1), covered} if fewest else {covered}:
            aim_at(Goal(**parts, max_moves=limit), position := start.copy())
            yield position, fewest if fewest and fewest <= limit else None
        if not (count := count - 1):
            return
