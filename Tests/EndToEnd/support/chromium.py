from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, BrowserType, sync_playwright

# Only the last list on the command line counts, so these of Playwright's are repeated.
UNSTEADY = ["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding", "LensOverlay"]
NETWORKING = ["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "OptimizationHints", "NetworkTimeServiceQuerying"]
NETWORKING += ["AimEnabled", "PreconnectToSearch", "MediaRouter", "AvoidCorsURLLoaderRestartOnRedirect"]


@contextmanager
def launched_chromium() -> Iterator[Browser]:
    """Chromium without its windows and toolbars, which runs the same pages faster."""
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, "/usr/bin/chromium-headless-shell")


def launch(chromium: BrowserType, program: str) -> Browser:
    features = ",".join(UNSTEADY + NETWORKING)
    return chromium.launch(executable_path=program, args=[f"--disable-features={features}"])
