"""A minimal Debian in a folder."""

import os
import platform
import shutil
import subprocess
from pathlib import Path
from typing import Self

ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "DEBIAN_FRONTEND": "noninteractive"}
OWN_RELEASE = platform.freedesktop_os_release()["VERSION_CODENAME"]
CACHE = Path("/var/cache/colletta-tests")


def base_system(release: str) -> Path:
    """What debootstrap makes, from this machine's mirror. It is kept for later runs."""
    folder, draft = CACHE / release, CACHE / f"{release}.draft"
    if not folder.exists():
        fields = ["--no-release-info", "--format", "$(REPO_URI)", "Created-By: Packages", f"Release: {OWN_RELEASE}"]
        mirror = subprocess.check_output(["apt-get", "indextargets", *fields], text=True).split()[0]
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        debootstrap = ["debootstrap", "--variant=minbase", release, draft, mirror]
        subprocess.run(["nice", "unshare", "--mount", *debootstrap], check=True)
        draft.rename(folder)
    return folder


class Root:
    """As a context manager it is made, and deleted at the end.

    Whatever is mounted in it lives in one command's own namespace, so the folder is always safe to delete.
    """

    def __init__(self, folder: Path, release: str = OWN_RELEASE):
        self.folder, self.release, self.environment = folder, release, ENVIRONMENT

    def __enter__(self) -> Self:
        assert os.geteuid() == 0, "Making a Debian root needs root."
        try:
            self.bootstrap()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def bootstrap(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["cp", "--archive", f"{base_system(self.release)}/.", self.folder], check=True)
        # So that apt reaches and judges the mirror as it does outside.
        outside = subprocess.check_output(["apt-config", "dump", "--no-empty", "Acquire"], text=True).splitlines()
        wanted = [line for line in outside if line.startswith(("Acquire::http", "Acquire::Check"))]
        (self.folder / "etc/apt/apt.conf.d/mirror").write_text("\n".join(wanted) + "\n")
        shutil.copy("/etc/hosts", self.folder / "etc")
        # It shares this machine's ports, so no package may start its service.
        policy = self.folder / "usr/sbin/policy-rc.d"
        policy.write_text("#!/bin/sh\nexit 101\n")
        policy.chmod(0o755)
        self.run("apt-get", "update")

    def command(self, *words: str) -> list[str]:
        return ["unshare", "--mount-proc", f"--root={self.folder}", "--wd=/root", *words]

    def attempt(self, *words: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            self.command(*words), env=self.environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )

    def run(self, *words: str) -> str:
        """Expects success, and returns what was printed."""
        result = self.attempt(*words)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def receive(self, file: Path) -> str:
        """Returns the copy's path inside."""
        shutil.copy(file, self.folder / "srv")
        return f"/srv/{file.name}"

    def install(self, *packages: str) -> None:
        self.run("apt-get", "install", "--yes", "--no-install-recommends", *packages)
