"""One scale of difficulty for every kind of puzzle, in which each grade is a band of a hundred.

Easy is 100 to 199, medium 200 to 299, hard 300 to 399 and expert 400 to 499. The techniques that a
puzzle needs choose the band, and the work that it takes gives the place within it.
"""

from hexsolve.game.puzzles import DIFFICULTIES, Difficulty

BAND = 100


def rating(difficulty: Difficulty, effort: int, typical: int) -> int:
    """The rating within the band of `difficulty`, whose middle is the `typical` effort."""
    return BAND * (DIFFICULTIES.index(difficulty) + 1) + BAND * effort // (effort + typical)


def grade_of(rating: int) -> Difficulty:
    return DIFFICULTIES[rating // BAND - 1]
