"""A drawing as SVG."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import sha256
from html import escape

from ladderpress.export.webfonts import web_font
from ladderpress.press.pdf.drawing import Drawing
from ladderpress.press.pdf.fonts import Face
from ladderpress.press.pdf.shapes import (
    Circle,
    Colour,
    Group,
    Image,
    Line,
    Paint,
    Path,
    Placed,
    Rectangle,
    Shape,
    Text,
)
from ladderpress.press.pdf.typography import tidy
from ladderpress.press.pictures import picture_drawing
from ladderpress.words.pictures import Picture

_PICTURE_SIDE = 100


def svg_of(drawing: Drawing, description: str) -> bytes:
    """`description` is for a reader who cannot see the picture."""
    written: dict[Face, str] = defaultdict(str)
    for text in _texts(drawing.shapes):
        written[text.type_.face] += text.text
    fonts = {face: web_font(face, text) for face, text in written.items()}
    writer = _Writer({face: font.family for face, font in fonts.items()})
    body = writer.elements(drawing.shapes)
    width, height = f"{drawing.width:.2f}", f"{drawing.height:.2f}"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        'text-rendering="geometricPrecision" '  # or a browser may round each letter's width
        f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" role="img" '
        f'stroke-linejoin="round" text-anchor="middle">\n{_title(description)}\n'
        f"<style>{''.join(font.rule for font in fonts.values())}</style>\n"
        f"<defs>{''.join(writer.groups.values())}</defs>\n"
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n{body}\n</svg>\n'
    ).encode()


def picture_svg(picture: Picture) -> str:
    """To show as an image in a web page."""
    drawing, writer = picture_drawing(picture, _PICTURE_SIDE), _Writer({})
    body = writer.elements(drawing.shapes)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {drawing.width:g} {drawing.height:g}" stroke-linejoin="round">'
        f"<defs>{''.join(writer.groups.values())}</defs>{body}</svg>"
    )


class _Writer:
    def __init__(self, families: dict[Face, str]) -> None:
        self._families = families
        self.groups: dict[str, str] = {}

    def elements(self, shapes: Iterable[Shape]) -> str:
        return "\n".join(map(self._element, shapes))

    def _element(self, shape: Shape) -> str:
        match shape:
            case Rectangle(x, y, width, height, paint, radius):
                box = _lengths(x=x, y=y, width=width, height=height, rx=radius)
                return f"<rect {box} {_painted(paint)}/>"
            case Circle(x, y, radius, paint):
                return f"<circle {_lengths(cx=x, cy=y, r=radius)} {_painted(paint)}/>"
            case Line(points, paint, closed):
                data = "L".join(f"{x:g} {y:g}" for x, y in points)
                return f'<path d="M{data}{"Z" * closed}" {_painted(paint)}/>'
            case Path(data, paint, even_odd):
                rule = ' fill-rule="evenodd"' * even_odd
                return f'<path d="{escape(data)}" {_painted(paint)} stroke-linecap="round"{rule}/>'
            case Text(text, x, baseline, type_):
                # Centred and held to its length, so that it stays in place in any font.
                width = type_.width(text)
                held = f' textLength="{width:g}"' * (len(text) > 1)
                weight = ' font-weight="bold"' * type_.face.is_bold
                return (
                    f'<text font-family="{self._families[type_.face]}" font-size="{type_.size:g}" '
                    f'{_lengths(x=x + width / 2, y=baseline)} fill="{_colour(type_.colour)}"'
                    f"{weight}{held}>{escape(text)}</text>"
                )
            case Image(content, x, y, width, height):
                kind = "png" if content.startswith(b"\x89PNG") else "jpeg"
                return (
                    f"<image {_lengths(x=x, y=y, width=width, height=height)} "
                    'preserveAspectRatio="none" '
                    f'xlink:href="data:image/{kind};base64,{b64encode(content).decode()}"/>'
                )
            case Group(name, shapes, alt):
                # Pictures that are pasted into one web page share their ids.
                body = self.elements(shapes)
                id_ = (
                    f"{''.join(filter(str.isalpha, name))}_{sha256(body.encode()).hexdigest()[:8]}"
                )
                self.groups[id_] = f'<g id="{id_}">{body}</g>'
                return f'<use xlink:href="#{id_}">{_title(alt) if alt else ""}</use>'
            case Placed(shapes, x, y, turn, scale):
                more = f" rotate({turn:g}) scale({scale:g})" * ((turn, scale) != (0, 1))
                return f'<g transform="translate({x:g} {y:g}){more}">{self.elements(shapes)}</g>'


def _texts(shapes: Iterable[Shape]) -> Iterator[Text]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape
        elif isinstance(shape, Group | Placed):
            yield from _texts(shape.shapes)


def _title(text: str) -> str:
    return f"<title>{escape(tidy(text))}</title>"


def _lengths(**lengths: float) -> str:
    return " ".join(f'{name}="{length:g}"' for name, length in lengths.items())


def _painted(paint: Paint) -> str:
    stroke = f' stroke="{_colour(paint.stroke)}" stroke-width="{paint.weight:g}"'
    return f'fill="{_colour(paint.fill)}"{stroke * (paint.stroke is not None)}'


def _colour(colour: Colour | None) -> str:
    if colour is None:
        return "none"
    parts = colour if isinstance(colour, tuple) else (colour,) * 3
    return "#" + "".join(f"{round(part * 255):02x}" for part in parts)
