"""Word lists that are made to overflow a narrow count."""

from itertools import product
from string import ascii_lowercase


def cube(length):
    """All strings of A and B. Opposite corners have `length`! ties."""
    return ["".join(letters) for letters in product("ab", repeat=length)]


def chain(steps):
    """A single path, in order, with no short cut."""
    words, word = [], [0] * 15
    for step in range(steps + 1):
        words.append("".join(ascii_lowercase[letter] for letter in word))
        word[step % 15] += 1
    return words


def diamonds(count):
    """Squares joined corner to corner. The first and last words have 2 ** count ties."""
    path = chain(2 * count)
    other_sides = [
        "".join(c if a == b else a for a, b, c in zip(*path[at : at + 3], strict=True))
        for at in range(0, 2 * count, 2)
    ]
    return path[:1] + other_sides + path[1:]


def braided_chain(links):
    """Each link takes two steps, in either order: the ends have 2 ** links shortest ladders."""
    word = ["a"] * 4
    words = ["aaaa"]
    for link in range(links):
        letter, place = chr(0x4E00 + link), link % 2 * 2
        words += ["".join([*word[:at], letter, *word[at + 1 :]]) for at in (place, place + 1)]
        word[place : place + 2] = letter, letter
        words.append("".join(word))
    return words
