from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

# Chromium draws parts of each window's toolbar as web pages, which costs a second a visitor.
TOOLBAR_PAGES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIReloadButton"]
TOOLBAR_PAGES += ["InitialWebUI", "PreloadTopChromeWebUI"]
# Only the last list on the command line counts, so these of Playwright's are repeated.
UNSTEADY = ["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding", "LensOverlay"]
NETWORKING = ["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "OptimizationHints", "NetworkTimeServiceQuerying"]
NETWORKING += ["AimEnabled", "PreconnectToSearch", "MediaRouter", "AvoidCorsURLLoaderRestartOnRedirect"]


@contextmanager
def launched_chromium() -> Iterator[Browser]:
    features = ",".join(TOOLBAR_PAGES + UNSTEADY + NETWORKING)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path="/usr/bin/chromium", args=[f"--disable-features={features}"])
