"""A small file system that can be filled."""

import errno
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self


class Disk:
    """A tmpfs of its own. Where mounting is not allowed it is a plain folder, and `refusal` says why."""

    def __enter__(self) -> Self:
        # PostgreSQL's user may not enter pytest's folders.
        self.folder = Path(tempfile.mkdtemp(prefix="colletta-disk."))
        self._ballast = self.folder / "ballast"
        command = ["mount", "--types", "tmpfs", "--options", "size=400m,mode=1777", "colletta-test", self.folder]
        mount = subprocess.run(command, capture_output=True, text=True)
        self.refusal = (mount.stderr or "mount failed") if mount.returncode else None
        return self

    def __exit__(self, *_) -> None:
        if self.refusal:
            shutil.rmtree(self.folder)
        else:
            subprocess.run(["umount", "--lazy", self.folder], check=True)
            self.folder.rmdir()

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
