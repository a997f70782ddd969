"""The packaged settings for Caddy and nginx on loopback, with a certificate from a throw-away authority."""

import os
import ssl
import subprocess
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Self

import httpx

from support.binary import REPOSITORY
from support.data import Data
from support.ports import reserved_port
from support.server import Server
from support.waiting import PATIENCE_SECONDS, wait_for

NGINX = REPOSITORY / ".tools/nginx/usr/sbin/nginx"
CADDY = REPOSITORY / ".tools/caddy/usr/bin/caddy"
# Not the address that the proxy calls from.
VISITOR_ADDRESS = "127.0.0.77"


class Proxy(ABC):
    """It has its address from the first, so that the server can be told it."""

    def __init__(self, folder: Path, packaging: Path = REPOSITORY / "packaging"):
        self.folder, self._packaging = folder, packaging
        self.port, self.plain_port = reserved_port(), reserved_port()
        self.url = f"https://localhost:{self.port}"
        self._process = None
        folder.mkdir()
        self._certify("/CN=Test authority", "authority.pem", "authority.key", "-addext", "keyUsage=keyCertSign")
        signed = ["-CA", "authority.pem", "-CAkey", "authority.key", "-addext", "basicConstraints=CA:false"]
        self._certify(
            "/CN=localhost", "fullchain.pem", "privkey.pem", "-addext", "subjectAltName=DNS:localhost", *signed
        )

    @abstractmethod
    def start(self, server_port: int) -> None:
        """Only the packaged file's addresses and paths are changed."""

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait(PATIENCE_SECONDS)

    @property
    def log_text(self) -> str:
        return "".join(log.read_text() for log in self.folder.glob("*.log"))

    def client(self, **options) -> httpx.Client:
        authority = ssl.create_default_context(cafile=self.folder / "authority.pem")
        transport = httpx.HTTPTransport(verify=authority, local_address=VISITOR_ADDRESS)
        return httpx.Client(
            base_url=self.url, transport=transport, timeout=PATIENCE_SECONDS, trust_env=False, **options
        )

    def _site(self, name: str, changes: dict[str, str]) -> str:
        site = (self._packaging / name).read_text()
        for old, new in changes.items():
            assert old in site
            site = site.replace(old, new)
        return site

    def _wait_until(self, is_listening: Callable[[], bool]) -> None:
        wait_for("the proxy to listen", lambda: is_listening() or self._process.poll() is not None)
        assert self._process.poll() is None, self.log_text

    def _certify(self, subject: str, certificate: str, key: str, *options: str) -> None:
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        command = ["openssl", *request.split(), "-subj", subject, "-out", certificate, "-keyout", key, *options]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)


class Nginx(Proxy):
    def start(self, server_port: int) -> None:
        changes = {
            "127.0.0.1:8080": f"127.0.0.1:{server_port}",
            "listen [::]": "# listen [::]",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/give.example.org": str(self.folder),
            "/var/log/nginx": str(self.folder),
            "https://give.example.org": self.url,
            "give.example.org": "localhost",
        }
        site = self._site("nginx.conf", changes)
        buffers = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        # Root's workers would otherwise run as nobody, who may not enter the folder.
        user = "user root;" if os.geteuid() == 0 else ""
        settings = self.folder / "nginx.conf"
        settings.write_text(f"{user} daemon off; pid pid; events {{}} http {{ access_log off; {buffers}\n{site}}}")
        self._process = subprocess.Popen([NGINX, "-p", self.folder, "-c", settings, "-e", "main.log"])
        self._wait_until((self.folder / "pid").exists)


class Caddy(Proxy):
    """It is given its certificate, so it asks no authority."""

    def start(self, server_port: int) -> None:
        changes = {
            "127.0.0.1:8080": f"127.0.0.1:{server_port}",
            "give.example.org {": f"localhost:{self.port} {{\n\ttls fullchain.pem privkey.pem",
        }
        options = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"]
        options += [f"http_port {self.plain_port}", "servers {", "protocols h1 h2", "}"]
        (self.folder / "Caddyfile").write_text("\n".join(["{", *options, "}", self._site("site.caddy", changes)]))
        with (self.folder / "main.log").open("w") as log:
            self._process = subprocess.Popen([CADDY, "run"], cwd=self.folder, env={"HOME": self.folder}, stderr=log)
        self._wait_until(lambda: "serving initial configuration" in self.log_text)


class ProxiedServer(Server):
    """A live server whose clients all go through a proxy, which it is not told of."""

    def __init__(self, folder: Path, proxy: Proxy):
        self.proxy = proxy
        super().__init__(folder, sandbox=False, data=Data(folder / "data"), environment={"COLLETTA_URL": proxy.url})

    def __enter__(self) -> Self:
        super().__enter__()
        try:
            self.proxy.start(self.port)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_) -> None:
        self.proxy.stop()
        super().__exit__()

    @property
    def url(self) -> str:
        return self.proxy.url

    @property
    def http(self) -> httpx.Client:
        def divert(request: httpx.Request) -> None:
            request.url = request.url.copy_with(scheme="https", host="localhost", port=self.proxy.port)
            request.headers["Host"] = request.url.netloc.decode()

        thread = threading.get_ident()
        if thread not in self._clients:
            self._clients[thread] = self.proxy.client(event_hooks={"request": [divert]})
        return self._clients[thread]
