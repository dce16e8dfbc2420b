"""A drawing's PDF code as SVG, so that a picture is drawn once for every format."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from ladderpress.export.webfonts import web_font
from ladderpress.press.pdf.drawing import Drawing
from ladderpress.press.pdf.fonts import Face, tidy

_PATH_COMMANDS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


class _State(NamedTuple):
    """What `q` saves. `groups` were opened since then."""

    fill: str = "#000"
    stroke: str = "#000"
    weight: float = 1
    spacing: float = 0
    groups: int = 0


def svg_of(drawing: Drawing, faces: Sequence[Face], description: str) -> bytes:
    """`description` is for a reader who cannot see the picture."""
    pen = _Pen(faces)
    body = "\n".join(pen.elements(drawing.code))
    fonts = [(pen.class_of(face), web_font(face, text)) for face, text in pen.written.items()]
    # A layout program ignores the embedded font, and reads the family from the text itself.
    for name, font in fonts:
        body = body.replace(f"<text {name} ", f'<text font-family="{font.family}" ')
    width, height = f"{drawing.width:.2f}", f"{drawing.height:.2f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}" role="img" stroke-linejoin="round" text-anchor="middle">\n'
        f"<title>{escape(tidy(description))}</title>\n"
        f"<style>{''.join(font.rule for _, font in fonts)}</style>\n"
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n{body}\n</svg>\n'
    ).encode()


class _Pen:
    """In SVG y runs down, so every y changes its sign."""

    def __init__(self, faces: Sequence[Face]) -> None:
        self._faces = {face.runs(" ")[0][0].partition("+")[0]: face for face in faces}
        self.written: dict[Face, str] = defaultdict(str)

    def class_of(self, face: Face) -> str:
        return f"face{list(self.written).index(face)}"

    def elements(self, code: str) -> Iterator[str]:
        state, saved, path, text = _State(), [], "", ""
        for operator, operands in _operations(code):
            numbers = [float(each) for each in operands if each[0] not in "/<"]
            match operator:
                case "q":
                    saved.append(state)
                    state = state._replace(groups=0)
                case "Q":
                    yield "</g>" * state.groups
                    state = saved.pop()
                case "cm":
                    a, b, c, d, x, y = numbers
                    yield f'<g transform="matrix({_points([a, b, -c, -d, x, y])})">'
                    state = state._replace(groups=state.groups + 1)
                case "g" | "rg":
                    state = state._replace(fill=_colour(numbers))
                case "G" | "RG":
                    state = state._replace(stroke=_colour(numbers))
                case "w":
                    state = state._replace(weight=numbers[0])
                case "Tc":
                    state = state._replace(spacing=numbers[0])
                case "m" | "l" | "c" | "h":
                    path += _PATH_COMMANDS[operator] + _points(numbers)
                case "re":
                    x, y, width, height = numbers
                    path += f"M{_points([x, y])}h{width:g}v{-height:g}h{-width:g}Z"
                case "f" | "S" | "B":
                    fill = "none" if operator == "S" else state.fill
                    stroke = f' stroke="{state.stroke}" stroke-width="{state.weight:g}"'
                    yield f'<path d="{path}" fill="{fill}"{stroke * (operator != "f")}/>'
                    path = ""
                case "BT":
                    text = ""
                case "Td":
                    x, y = numbers
                case "Tf":
                    name, _, subset = operands[0].partition("+")
                    face, size = self._faces[name], numbers[0]
                case "Tj":
                    codes = face.font.state[face].subsets[int(subset)]
                    text += "".join(chr(codes[at]) for at in bytes.fromhex(operands[0][1:-1]))
                case "ET":
                    yield self._text(text, x, y, face, size, state) if text else ""
                case _:
                    raise NotImplementedError(f"The PDF operator {operator} has no SVG form.")

    def _text(self, text: str, x: float, y: float, face: Face, size: float, state: _State) -> str:
        """Centred and held to its length, so that it stays in place in any font."""
        self.written[face] += text
        width = face.width(text, size) + state.spacing * (len(text) - 1)
        length = f' textLength="{width:.2f}"' * (len(text) > 1)
        weight = ' font-weight="bold"' * (face.font.face.stemV > 100)
        return (
            f'<text {self.class_of(face)} x="{x + width / 2:.2f}" y="{-y:g}" font-size="{size:g}"'
            f'{weight} fill="{state.fill}"{length}>{escape(text)}</text>'
        )


def _operations(code: str) -> Iterator[tuple[str, list[str]]]:
    operands: list[str] = []
    for token in code.split():
        if token[0].isalpha():
            yield token, operands
            operands = []
        else:
            operands.append(token)


def _points(numbers: Sequence[float]) -> str:
    return " ".join(f"{(-each if at % 2 else each) + 0:g}" for at, each in enumerate(numbers))


def _colour(parts: Sequence[float]) -> str:
    return "#" + "".join(f"{round(part * 255):02x}" for part in parts) * (3 // len(parts))
