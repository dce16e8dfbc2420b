"""axe's check of a Playwright page. The package holds axe, so it needs no network."""

from axe_playwright_python.sync_playwright import Axe

PHONE, LAPTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 720}
VIOLATIONS = "axe.run({ resultTypes: ['violations'] }).then(found => found.violations)"


def serious_faults(page):
    """At both widths: what axe rates serious or critical, and a page that scrolls sideways."""
    before, faults = page.viewport_size, []
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for size in (PHONE, LAPTOP):
        page.set_viewport_size(size)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append(f"{size['width']} px: too wide")
        faults += [
            f"{size['width']} px: {fault['id']} at {node['target']}: {node['failureSummary']}"
            for fault in page.evaluate(VIOLATIONS)
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
    page.set_viewport_size(before)
    return faults
