"""The iOS library's generated part. Its behaviour is tested in Tests/CollettaTests/Kit."""

import subprocess
import sys

from support.binary import BINARY, REPOSITORY


def test_the_generated_services_are_up_to_date():
    subprocess.run([sys.executable, REPOSITORY / "scripts/generate_swift.py", BINARY, "--check"], check=True)
