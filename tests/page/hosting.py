"""A real `tabletop host`, on loopback or in a network namespace of the test's own."""

import json
import subprocess
import sys
from urllib.parse import urlsplit

from tabletop.paths import RULES_DIR


class Host:
    """`url` invites anybody, and `seats` has each remote seat's own link."""

    def __init__(self, game, seats, seed, arguments, bind="127.0.0.1", within=()):
        self._command = [*within, sys.executable, "-m", "tabletop", "host", str(game), "--bind", bind]
        self._setup = ["--seats", seats, "--seed", str(seed), *arguments]
        self.port = 0
        self.start()

    def start(self):
        """A new game. After `kill` or `stop`, it is on the same port."""
        self._run(self._setup)

    def resume(self):
        self._run(["--continue"])

    def _run(self, arguments):
        command = [*self._command, *arguments, "--port", str(self.port)]
        self._process = subprocess.Popen(command, cwd=RULES_DIR.parent, stdout=subprocess.PIPE, text=True)
        line = self._process.stdout.readline()
        assert line, "The host did not start."
        self.links = json.loads(line)
        self.url, self.seats = self.links["url"], self.links["seats"]
        self.port = urlsplit(self.url).port
        self.address = self.url.partition("#")[0]

    def seat(self, place=0):
        return list(self.seats.values())[place]

    def kill(self):
        self._process.kill()
        self.stop()

    def stop(self):
        self._process.terminate()
        self._process.wait()
        self._process.stdout.close()
