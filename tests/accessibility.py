"""axe's check of a Playwright page. The package holds axe, so it needs no network."""

from axe_playwright_python.sync_playwright import Axe

PHONE, LAPTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 720}
VIOLATIONS = "axe.run({ resultTypes: ['violations'] }).then(found => found.violations)"


def serious_faults(page):
    """What axe rates serious or critical in the page as it stands, at both widths."""
    before, faults = page.viewport_size, []
    page.evaluate(Axe().axe_script)
    for size in (PHONE, LAPTOP):
        page.set_viewport_size(size)
        faults += [
            f"{size['width']} px: {fault['id']} at {node['target']}: {node['failureSummary']}"
            for fault in page.evaluate(VIOLATIONS)
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
    page.set_viewport_size(before)
    return faults
