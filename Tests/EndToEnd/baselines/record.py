"""Records the present version's baselines, replacing any that it has. `make baselines` runs it."""

import re

from baselines import FOLDER, demo
from baselines.interfaces import INTERFACES
from support.binary import colletta

if __name__ == "__main__":
    release = FOLDER / re.search(r"\d+\.\d+", colletta("--version").stdout)[0]
    release.mkdir(exist_ok=True)
    for name, interface in INTERFACES.items():
        (release / name).write_text(interface.describe())
    demo.record(release)
    print(f"The baselines are in {release}.")
