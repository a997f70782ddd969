import subprocess
import sys

from support.binary import BINARY, REPOSITORY


def test_the_schema_file_shows_what_the_migrations_make():
    subprocess.run([sys.executable, REPOSITORY / "scripts/generate_schema.py", BINARY, "--check"], check=True)
