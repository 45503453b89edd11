"""What tables, pictures and reports say, in English."""

PHRASES = {
    # Squares and tables
    "start": "start",
    "finish": "finish",
    "outer": "outer {points}",
    "inner": "inner {points}",
    "and": "{others} and {last}",
    "turn": "turn",
    "die": "die",
    "piece": "piece",
    "from": "from",
    "to": "to",
    "points": "points",
    "total": "total",
    "cost": "cost",
    "best-total": "best total",
    "dice": "dice",
    "expected": "expected",
    "got": "got",
    # Games and pictures
    "game-status": "Turn {turn}. Score {score}; {best} is still possible. Dice left: {dice}.",
    "game-over": "The game is over. Score {score}; the best possible was {best}.",
    "piece-on": "piece {piece} on {square}",
    "legal-moves": "Legal moves",
    "moves-made": "Moves made",
    "before-play": "All four pieces wait on the start.",
    "move": "Turn {turn}: piece {piece} moves {die} from {start} to {end}.",
    "earned": "+{points} points, total {total}",
    "how-to-step": "Click a die, then step with the arrow keys.",
    "board-alt": (
        "The board: an outer track from the start to the finish, and shortcuts from the blue "
        "squares outer 10, outer 20 and outer 30 that meet on inner 25."
    ),
    "position-alt": "The board, with {pieces}.",
    "play-alt": "A play that scores {score}. {moves}",
    "stop-key": "T3: where turn 3 ended",
    # Verdicts
    "passed": "Passed all {count} cases. That is good evidence, but not a proof.",
    "wrong answer": "Wrong answer on case {case}.",
    "crashed": "Crashed on case {case}.",
    "timed out": "Timed out on case {case}, after {timeout:g} s.",
    "no answer": "No answer on case {case}.",
    "did not compile": "Did not compile.",
    "exit-status": "The program ended with exit status {status}.",
    "killed": "The program was ended by {signal}.",
    "raised": "The function raised an exception:",
    "printed-no-integer": "The program printed no integer.",
    "returned": "The function returned {value}, not an integer.",
    "stderr": "Its standard error ends with:",
    "no-main": "No class has a method 'static void main(String[] args)'.",
    "compiler-timed-out": "The compiler did not finish within {seconds} s.",
    "slowest": "Slowest case: {seconds:.2f} s (the problem allows {limit} s).",
    "progress": "checking",
    # Warnings
    "warning": "Warning: {text}",
    "extra-output": "The program prints more than the answer, which a real judge rejects.",
    "reads-file": "The program reads {name}, but a real judge gives only standard input.",
    "writes-file": "The program writes to {name}, but a real judge reads only standard output.",
    "microsoft-only": "A real judge has no {name}: leave out the _s.",
    "missing-header": 'A real judge has no "{name}": remove that #include.',
    "java-main": "A real judge needs the class to be called Main, with no package line.",
    "too-slow": "A case took longer than the problem's limit of {limit} s.",
    "still-running": "The function could not be stopped, and is still running in a thread.",
    # Diagnoses
    "matches": "Your answers match a program that {belief}.",
    "matches-pair": "Your answers match a program with two mistakes:",
    "matches-several": "Your answers match each of these equally well:",
    "explanation": "The program {belief}. {advice}",
    "alternative": "Or: {explanation}",
    "nothing-fits": (
        "No known mistake fits your answers. If yut_dice.check_board passes your board, "
        "look at how your search undoes a move."
    ),
    "best-play": "This is a best play:",
    "its-play": "Such a program finds this play, which is illegal on turn {turn}: {why}.",
    "missed-play": "This is a best play. Such a program misses it on turn {turn}: {why}.",
    "illegal:finished": "piece {piece} has already finished",
    "illegal:occupied": "piece {piece} would stop on {square}, where piece {number} stands",
    "illegal:ends-on": "piece {piece} should stop on {square}, not on {end}",
    "illegal:scores": "the move to {end} earns {number}, not {points}",
    "missed:occupied": "it takes {square} to be blocked by piece {number}, on {other}",
    "missed:exact-finish": "it does not let piece {piece} land exactly on the finish",
    "missed:ends-on": "it moves piece {piece} to {square}, not to {end}",
    "missed:scores": "it gives {number} for the move to {end}, not {points}",
    # Each mistake: what the program believes, and what to look for
    "finished-piece-moves": "lets a finished piece be picked again, spending a die for nothing",
    "finished-piece-moves:advice": (
        "Look for a missing 'if this piece has finished: continue' before the move."
    ),
    "merged-squares-split": "treats {squares} as different on each route",
    "merged-squares-split:advice": (
        "Look at the collision test: comparing (route, index) misses pieces that meet after "
        "the routes merge."
    ),
    "split-from-track": "treats {square} as two squares, one on the track and one past the centre",
    "split-from-track:advice": "Look for a second copy of that square in your arrays.",
    "split-from-last-lane": "lets two pieces share {square} when just one came through outer 30",
    "split-from-last-lane:advice": (
        "Look at how the collision test tells the two 30s apart: that route holds both of them."
    ),
    "exact-finish-refused": "lets a piece pass the finish, but not land exactly on it",
    "exact-finish-refused:advice": "Look for > where >= is needed at the end of a route.",
    "blue-square-shared": "lets two pieces stop on {squares}",
    "blue-square-shared:advice": (
        "Look for a piece that is moved to another route when it lands on a blue square, while "
        "the collision test still uses its old position."
    ),
    "blocked-move-spends-die": "spends the die on a blocked move, and leaves the piece where it is",
    "blocked-move-spends-die:advice": (
        "A blocked move must end that whole branch: look for a 'continue' that skips only the turn."
    ),
    "same-number-blocks": "treats two squares with the same number as one",
    "same-number-blocks:advice": (
        "Look for a collision test on points: 16, 22, 24, 26, 28 and 30 each stand on two squares."
    ),
    "thirties-block": "treats outer 30 and inner 30 as one square",
    "thirties-block:advice": "Look for a test that knows the shared squares by their points.",
    "inner-30-is-blue": "takes the blue arrow from inner 30 as well as from outer 30",
    "inner-30-is-blue:advice": "Look for a test such as 'points == 30' or 'points % 10 == 0'.",
    "blue-turns-in-passing": "turns at a blue square that a piece only passes over",
    "blue-turns-in-passing:advice": (
        "Only the first step can take a blue arrow: look for that test inside the loop of steps."
    ),
    "finish-holds-one": "blocks the finish once a piece is on it",
    "finish-holds-one:advice": "Look for a collision test that makes no exception for the finish.",
    "no-blocking": "lets pieces share a square",
    "no-blocking:advice": (
        "Look for a collision test that is missing or never true, or an undo that does not mark "
        "the old square as occupied again."
    ),
    "passed-squares-score": "adds the points of every square passed over",
    "passed-squares-score:advice": "Look for the addition inside the loop of steps.",
    "wrong-points": "counts {square} as {number} points",
    "wrong-points:advice": "Look at that square in your table of points.",
    "points-too-low": "gives {square} too few points",
    "points-too-low:advice": "Look at that square in your table of points.",
    "wrong-red-arrow": "leads the red arrow from {square} to {target}",
    "wrong-red-arrow:advice": "Look at what follows that square in your board.",
    "wrong-blue-arrow": "leads the blue arrow from {square} to {target}",
    "wrong-blue-arrow:advice": "Look at where that shortcut begins in your board.",
    "last-square-missing": "sends a piece that reaches outer 40 on to the finish",
    "last-square-missing:advice": "Look for a test for the end of a route that is off by one.",
    "wrong-jump": "moves a piece from {square} to {target} with a {number}",
    "wrong-jump:advice": "Look at that entry in your table of moves.",
    # check_board
    "board-elsewhere": (
        "Wrong destination {when}: the piece should be on {square}, but {call} is {position}, "
        "which is worth {got}."
    ),
    "board-passed": "Your board is the same as the real one: all {count} moves agree.",
    "after": "after dice {dice}",
    "at-start": "at the start",
    "board-points": (
        "Wrong number {when}: {square} is worth {right}, but points({position}) is {got}."
    ),
    "board-destination": (
        "Wrong destination {when}: the piece should be on {square}, but {call} is {position}, "
        "which is your {other} ({first_when})."
    ),
    "board-stray": (
        "Wrong destination {when}: the piece should be on {square}, which is your {known}, "
        "but {call} is {position}."
    ),
    "board-split": (
        "One square under two positions: {square} is {first} {first_when}, but {position} {when}. "
        "Two pieces there would not block each other."
    ),
    "board-merged": (
        "Two squares under one position: {position} is {other} {first_when}, but {square} {when}."
    ),
    "board-raised": "Exception {when}, on {square}: {call} raised {error}",
    "board-endless": "{call} did not return within {seconds:g} s {when}.",
    "board-unhashable": "The position {position} {when} is not hashable: use a tuple, not a list.",
}
