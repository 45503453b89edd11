"""Plays a game in a browser, and holds all that it shows against the reference."""

from functools import cache

import reference

import yut_dice

DICE = [5, 5, 5, 3, 3, 5, 3, 2, 5, 3]
# They meet both refusals and two pieces bound for one square, and several of them cost points.
CHOICES = [0, 0, 1, 1, 3, 3, 0, 3, 3, 2]
# Of all dice, these have the longest table of positions.
WIDEST_DICE = [4, 5, 2, 1, 5, 4, 3, 5, 4, 2]


@cache
def best_rest(dice, position):
    return reference.best(dice, position)[0]


def history(dice, choices):
    """The position and the score before each turn, and after the last."""
    states = [(reference.OPENING, 0)]
    for die, piece in zip(dice, choices, strict=False):
        position, score = states[-1]
        after = reference.moved(position, piece, die)
        states.append((after, score + reference.points(after[piece])))
    return states


def best_total(dice, choices):
    position, score = history(dice, choices)[-1]
    return score + best_rest(tuple(dice[len(choices) :]), position)


def rows(dice, choices):
    """The table of moves, with what each cost."""
    states = history(dice, choices)
    for turn, piece in enumerate(choices):
        (before, score), (after, total) = states[turn : turn + 2]
        cost = best_total(dice, choices[:turn]) - best_total(dice, choices[: turn + 1])
        cells = [turn + 1, dice[turn], piece, before[piece], after[piece], total - score, total]
        yield " ".join(map(str, [*cells, cost]))


class Player:
    def __init__(self, browser, root, by, dice=DICE, choices=()):
        self.browser, self.root, self.by = browser, root, by
        self.dice, self.choices, self.refusals = dice, list(choices), set()

    def do(self, action):
        if self.by == "keys":
            self.browser.press({"undo": "u", "hint": "h"}.get(action, str(action)))
        else:
            self.browser.click(self.browser.one(f'button[data-do="{action}"]', self.root))

    def texts(self, selector):
        return self.browser.texts(selector, self.root)

    def move(self, piece):
        """Clicks take turns among the piece, its landing and its button."""
        shapes = [f'.yd-{kind}[data-do="{piece}"] text:last-child' for kind in ("piece", "landing")]
        target = [*shapes, "none"][len(self.choices) % 3]
        if self.by == "clicks" and (found := self.browser.all(target, self.root)):
            self.browser.click(found[0])
        else:
            self.do(piece)
        self.choices.append(piece)

    def check_turn(self):
        """Reads every offer, and tries every piece that the rules refuse."""
        position, score = history(self.dice, self.choices)[-1]
        turn, die = len(self.choices) + 1, self.dice[len(self.choices)]
        offers, landings = [], {}
        for piece, square in enumerate(position):
            end = reference.route(square, die)[-1] if square != "finish" else None
            if reference.moved(position, piece, die):
                offers.append(f"Piece {piece} to {end}, +{reference.points(end)}")
                landings.setdefault(position.index(square), end)
                continue
            if end:
                other = position.index(end)
                offers.append(f"Piece {piece} blocked: piece {other} is on {end}")
                why = f"Piece {piece} cannot stop on {end}, because piece {other} is there."
            else:
                offers.append(f"Piece {piece} has finished")
                why = f"Piece {piece} has finished and cannot move again."
            self.do(piece)
            assert self.texts(".yd-message") == [why]
            self.refusals.add("occupied" if end else "finished")
        status = f"Turn {turn}: the die is {die}. Score {score}."
        assert self.texts(".yd-status, .yd-choices button") == [status, *offers]
        assert self.browser.pieces(self.root) == position
        assert self.browser.landings(self.root) == landings

    def check_hint(self):
        position, _ = history(self.dice, self.choices)[-1]
        die = self.dice[len(self.choices)]
        legal = [piece for piece in range(4) if reference.moved(position, piece, die)]
        totals = {piece: best_total(self.dice, [*self.choices, piece]) for piece in legal}
        piece = max(totals, key=totals.get)
        self.do("hint")
        assert self.texts(".yd-message") == [
            f"Move piece {piece}: {totals[piece]} is still possible."
        ]
        assert self.texts("button i:not(:empty)") == [f"best total {n}" for n in totals.values()]

    def in_python(self):
        """What the code on the page gives."""
        setup, expression = self.browser.one(".yd-code", self.root).text.splitlines()
        names = {}
        exec(setup, names)
        return eval(expression, names)

    def play_whole_game(self):
        for turn, piece in enumerate(CHOICES):
            self.check_turn()
            if turn == 5:
                assert not self.texts(".yd-cost"), "costs would give the answer away"
                assert self.in_python() == yut_dice.replay(DICE, CHOICES).game(turn)
                self.check_hint()
                self.do("undo")
                undone = self.choices.pop()
                self.check_turn()
                self.move(undone)
            self.move(piece)
        position, score = history(DICE, CHOICES)[-1]
        best = best_total(DICE, [])
        assert self.refusals == {"occupied", "finished"}
        assert self.browser.pieces(self.root) == position
        assert self.texts(".yd-status") == [
            f"The game is over. Score {score}; the best possible was {best}."
        ]
        assert self.texts("tbody tr") == list(rows(DICE, CHOICES))
        assert "cost is how far it lowered" in self.texts(".yd-cost")[0]
        assert self.in_python() == yut_dice.replay(DICE, CHOICES)
