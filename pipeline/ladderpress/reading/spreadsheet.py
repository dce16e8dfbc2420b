"""Keeps a CSV cell from running as a formula when a spreadsheet opens the file.

>>> [safe_cell(text) for text in ("=1+1", " @home", "-5", "+1.5e3", "-2+3", "cat")]
["'=1+1", "' @home", '-5', '+1.5e3', "'-2+3", 'cat']
"""

import re

# Both patterns mean the same to Python and to polars.
FORMULA = r"^(?:[\t\r]|[ \t\r\n\xa0]*[=+\-@＝＋－＠])"
PLAIN_NUMBER = r"^ *[+\-]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:[eE][+\-]?[0-9]+)? *$"


def safe_cell(text: str) -> str:
    runs = re.match(FORMULA, text) and not re.fullmatch(PLAIN_NUMBER, text)
    return f"'{text}" if runs else text
