"""The JavaScript SDK's `CollettaAPI` in Node, against a real server."""

import os
import re
import shutil
import subprocess
from base64 import b64encode
from pathlib import Path

from sdk.javascript import SDK
from support.pictures import encoded, quadrants
from support.waiting import PATIENCE_SECONDS


def test_the_checks_pass_in_node(start_server):
    server = start_server("--requests-per-minute", "100000")
    picture = b64encode(encoded(quadrants(80, 60), "PNG")).decode()
    environment = os.environ | {"COLLETTA_URL": f"http://127.0.0.1:{server.port}", "COLLETTA_PICTURE": picture}
    command = ["node", "--test", Path(__file__).with_name("javascript_api.js")]

    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=2 * PATIENCE_SECONDS)

    assert result.returncode == 0, result.stdout + result.stderr


def test_the_readme_example_runs_on_the_packaged_files(sandbox, member, tmp_path):
    shutil.copytree(SDK, tmp_path / "node_modules/colletta", ignore=shutil.ignore_patterns("test"))
    [example] = re.findall(r"```javascript\n(.*?)```", (SDK / "README.md").read_text(), re.DOTALL)
    script = example.replace("https://fund.example.org", f"http://127.0.0.1:{sandbox.port}")
    (tmp_path / "example.mjs").write_text(script)
    key = member.post("/v1/api-keys", name="Website", scopes=["pots:read", "pots:write"])

    printed = subprocess.check_output(
        ["node", tmp_path / "example.mjs"],
        env=os.environ | {"COLLETTA_KEY": key["token"]},
        text=True,
        timeout=PATIENCE_SECONDS,
    )

    assert printed == "A new boat 0\n"
