"""Refuses settings that could never print, before any time is spent on picking."""

from ladderpress.press.colours import palette_of
from ladderpress.press.design import Design
from ladderpress.press.fonts import tidy
from ladderpress.press.picture import opened
from ladderpress.settings.book import BookSettings


def check_settings(settings: BookSettings) -> None:
    design = Design(settings)
    palette_of(settings.cover.colour)
    texts = [settings.title, settings.subtitle, settings.author, *settings.wording.values()]
    texts += [text for section in settings.section for text in (section.title, section.intro)]
    if design.printer:
        design.printer.page_limit(design.size, settings.page.paper)
        details = settings.copyright
        texts += [settings.cover.blurb, details.holder, details.publisher, details.edition]
        texts += [details.isbn, details.notice]
        if settings.cover.image:
            opened(settings.cover.image)
    for text in texts:
        design.regular.require(tidy(text))
    design.bold.require(tidy(settings.title))
