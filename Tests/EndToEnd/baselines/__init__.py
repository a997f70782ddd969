"""What each release left behind, which every later version must still open or honour."""

from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path.name for path in FOLDER.glob("[0-9]*.[0-9]*"))
