"""A small file system that can be filled."""

import errno
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self


class Disk:
    """A tmpfs of its own. Where mounting is not allowed it is a folder in the shared one, which must not be filled."""

    def __enter__(self) -> Self:
        # PostgreSQL's user may not enter pytest's folders.
        self.folder = Path(tempfile.mkdtemp(prefix="colletta-disk.", dir="/dev/shm"))
        self._ballast = self.folder / "ballast"
        command = ["mount", "--types", "tmpfs", "--options", "size=300m,mode=1777", "colletta-test", self.folder]
        self.can_be_filled = subprocess.run(command, capture_output=True).returncode == 0
        if not self.can_be_filled:
            self.folder.chmod(0o1777)
        return self

    def __exit__(self, *_) -> None:
        if self.can_be_filled:
            subprocess.run(["umount", "--lazy", self.folder], check=True)
            self.folder.rmdir()
        else:
            shutil.rmtree(self.folder)

    def fill(self) -> None:
        """Takes every free block. Call it again to take those that were freed since."""
        assert self.folder.is_mount()
        with self._ballast.open("ab", buffering=0) as ballast:
            try:
                while True:
                    ballast.write(bytes(1 << 20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise

    def free(self) -> None:
        self._ballast.unlink(missing_ok=True)


def may_mount() -> bool:
    with Disk() as disk:
        return disk.can_be_filled
