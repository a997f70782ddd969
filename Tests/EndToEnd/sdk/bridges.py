"""The Cordova plugin's native connectors as processes, from the sources in Tests/CordovaBridge."""

import itertools
import json
import os
import subprocess
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

from support.binary import BINARY, REPOSITORY
from support.waiting import PATIENCE_SECONDS

ANDROID = REPOSITORY / "Tests/CordovaBridge/Android"
JARS = [f"/usr/share/java/{name}.jar" for name in ["okhttp", "okio", "gson"]]


def android_bridge(folder: Path) -> list[str]:
    """Compiles and dexes the connector with the library against android.jar, and gives the command that runs it."""
    sources = [REPOSITORY / "sdk/cordova/src/android", ANDROID / "declarations"]
    subprocess.run([REPOSITORY / "scripts/compile-android", folder, *sources], check=True)
    parts = [folder / "bridge", folder / "classes", *JARS, REPOSITORY / ".tools/android/android.jar"]
    class_path = os.pathsep.join(map(str, parts))
    stand_in = REPOSITORY / "sdk/android/src/test/java/colletta/checks/StandInPhone.java"
    bridge = [*(ANDROID / "bridge").rglob("*.java"), stand_in]
    subprocess.run(["javac", "-cp", class_path, "-d", folder / "bridge", *bridge], check=True)
    return ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", class_path, "colletta.bridge.Bridge"]


def ios_bridge() -> list[str]:
    """`make debug` builds it."""
    beside = BINARY.with_name("cordova-bridge")
    return [str(beside if beside.exists() else REPOSITORY / ".build/debug/cordova-bridge")]


class Bridge:
    """Calls may overlap. `replies` holds every message that the connector gave to the page."""

    def __init__(self, process: subprocess.Popen):
        self.replies: list[str] = []
        self._process = process
        self._waiting: dict[str, Future] = {}
        self._numbers = itertools.count()
        self._writing = threading.Lock()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def exec(self, service: str, action: str, arguments: list) -> list[str]:
        """Gives `ok` or `error`, and the message."""
        reply: Future = Future()
        with self._writing:
            callback = f"{service}{next(self._numbers)}"
            self._waiting[callback] = reply
            print(json.dumps([callback, service, action, arguments]), file=self._process.stdin, flush=True)
        return reply.result(PATIENCE_SECONDS)

    def stop(self) -> None:
        self._process.kill()
        self._reader.join()

    def _read(self) -> None:
        for line in self._process.stdout:
            callback, status, message = json.loads(line)
            self.replies.append(message)
            self._waiting.pop(callback).set_result([status, message])
        for reply in self._waiting.values():
            reply.set_result(["error", "The bridge has ended."])


@contextmanager
def running(command: list[str], preferences: dict[str, str]) -> Iterator[Bridge]:
    words = [*command, *itertools.chain(*preferences.items())]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        bridge = Bridge(process)
        try:
            yield bridge
        finally:
            bridge.stop()
