"""`ladder studio`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ladderpress.cli.terminal import note


def studio(
    folder: Annotated[
        Path | None, Argument(help="The only folder it uses. The default is the present one.")
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    no_browser: Annotated[
        bool, Option("--no-browser", help="Only print the page's address.")
    ] = False,
) -> None:
    """Make and proofread books on a page in your browser."""
    import threading
    import webbrowser

    from ladderpress.studio.server import Studio
    from ladderpress.studio.shelf import Shelf

    # With no folder named, new books go where `ladder book` puts them.
    shelf = Shelf(folder) if folder else Shelf(Path(), "output")
    server = Studio(shelf, port)
    print(server.address, flush=True)
    note(f"The studio is open on {shelf.root}. Keep this window open; Ctrl-C closes it.")
    if not no_browser:  # some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.run()
