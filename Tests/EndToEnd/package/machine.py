"""A minimal Debian under its own systemd, in a network that has only loopback."""

import ctypes
import os
import subprocess
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from package.root import Root
from support.waiting import PATIENCE_SECONDS, wait_for

# The container gets a control group of its own, and sees only the unified hierarchy, which newer systemds demand.
ENTER_CONTROL_GROUP = 'echo $$ >"$1/cgroup.procs" && shift && exec unshare --mount "$@"'
MOUNT_OWN_VIEW = 'mount --types cgroup2 none /sys/fs/cgroup && mount --types tmpfs none /run && exec "$@"'
NSPAWN = ["systemd-nspawn", "--boot", "--private-network", "--register=no", "--keep-unit", "--console=read-only"]
NSPAWN += ["--resolv-conf=off", "--link-journal=no"]


class Machine(Root):
    """Until it boots, commands run in the folder and reach the mirror. From then on they run in the container."""

    def __init__(self, folder: Path, release: str):
        super().__init__(folder, release)
        self._container: subprocess.Popen | None = None
        self._init = 0
        hierarchy = subprocess.check_output(["findmnt", "-nf", "--types", "cgroup2", "--output", "TARGET"], text=True)
        self._control_group = Path(hierarchy.strip()) / f"colletta-test-{uuid.uuid4().hex}"

    def __exit__(self, *_) -> None:
        self.shut_down()
        super().__exit__()

    def bootstrap(self) -> None:
        super().bootstrap()
        self.install("systemd", "systemd-sysv", "dbus")

    def boot(self, *host_names: str) -> None:
        """Only these names resolve, and to loopback."""
        (self.folder / "usr/sbin/policy-rc.d").unlink(missing_ok=True)
        (self.folder / "etc/hosts").write_text(f"127.0.0.1 localhost {' '.join(host_names)}\n")
        (self.folder / "etc/resolv.conf").write_text("")
        self._control_group.mkdir()
        isolated = ["sh", "-c", ENTER_CONTROL_GROUP, "sh", self._control_group, "sh", "-c", MOUNT_OWN_VIEW, "sh"]
        console = self.folder.with_name("console.log")
        with console.open("w") as log:
            self._container = subprocess.Popen(
                [*isolated, *NSPAWN, f"--directory={self.folder}", f"--machine={self.release}"],
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

        def init() -> int | None:
            assert self._container.poll() is None, console.read_text()
            group = self._control_group / "payload/init.scope/cgroup.procs"
            return min(map(int, group.read_text().split()), default=None) if group.exists() else None

        self._init = wait_for("systemd to start", init)
        wait_for("the boot", lambda: self.attempt("systemctl", "is-active", "multi-user.target").returncode == 0)

    def shut_down(self) -> None:
        if self._container:
            self._container.terminate()
            self._container.wait(PATIENCE_SECONDS)
            self._container, self._init = None, 0
        for group, _, _ in os.walk(self._control_group, topdown=False):
            Path(group).rmdir()

    def command(self, *words: str) -> list[str]:
        if not self._init:
            return super().command(*words)
        return ["nsenter", f"--target={self._init}", "--all", *words]

    def path(self, inside: str) -> Path:
        return self.folder / inside.removeprefix("/")

    def trust(self, certificate: str, name: str) -> None:
        self.path(f"/usr/local/share/ca-certificates/{name}.crt").write_text(certificate)
        self.run("update-ca-certificates")

    @contextmanager
    def network(self) -> Iterator[None]:
        """Sockets, threads and programs that the caller makes meanwhile are in the machine's network."""
        with Path("/proc/thread-self/ns/net").open() as own, Path(f"/proc/{self._init}/ns/net").open() as machines:
            _join_namespace(machines.fileno())
            try:
                yield
            finally:
                _join_namespace(own.fileno())


def _join_namespace(descriptor: int) -> None:
    if ctypes.CDLL(None, use_errno=True).setns(descriptor, 0) != 0:
        raise OSError(ctypes.get_errno(), "setns")
