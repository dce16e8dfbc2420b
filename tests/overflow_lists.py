"""Word lists made to overflow counters."""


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
