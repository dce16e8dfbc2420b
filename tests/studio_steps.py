"""What a person does in the studio, and what is then on the disk."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from accessibility import serious_faults

TERMINAL_TALK = re.compile(r"--\w|`|\$\w|\.studio|\w_\w|add-drop|\[\w+\]| = ")


def field(page, path):
    """Its fold is opened first."""
    box = page.locator(f'[id="{path}"]')
    box.evaluate("box => box.closest('details')?.setAttribute('open', '')")
    return box


def paste(page, label, text, into=None):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    box = page.get_by_label(label, exact=True)
    with page.expect_response("**/do/read?*"):
        (into or box).press("Control+v")
    expect(box).to_have_value("")


def choose(page, label, files):
    page.get_by_label(f"{label}: choose").set_input_files(files)


def press(page, name):
    page.get_by_role("button", name=name).click()


def downloaded(page, act):
    with page.expect_download() as download:
        act()
    path = Path(download.value.path())
    return path.rename(path.with_name(f"{path.name}-{download.value.suggested_filename}"))


def download(page, name="Download PDF"):
    return downloaded(page, lambda: press(page, name))


def puzzles_in(folder):
    return json.loads((folder / "puzzles.json").read_bytes())["puzzles"]


def error_at(page, path):
    expect(page.locator(f'[id="{path}"]')).to_have_attribute("aria-invalid", "true")
    message = page.locator(f'.field:has([id="{path}"]) .error').inner_text()
    assert not TERMINAL_TALK.search(message), message
    return message


def check_screen(page):
    """Nothing is too wide for a phone, axe finds nothing, and no note is meant for a terminal."""
    expect(page.locator("[aria-busy]")).to_have_count(0)
    assert serious_faults(page) == []
    for said in page.locator(".notes li, .field small").all_text_contents():
        assert not TERMINAL_TALK.search(said), said
