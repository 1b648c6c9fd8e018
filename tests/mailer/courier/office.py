"""A test that has a fresh office, and a fresh mailbox on servers that its class shares."""

import contextlib
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from servers import PASSWORD, TOKEN, Servers

UMPIRE = os.environ["PENNYPOST"]
COURIER = UMPIRE + "-courier"
ADDRESS = "umpire@example.org"
NOON = 1_800_014_400
DONE, NEEDS_HOST, MISUSED, LATER = 0, 1, 2, 75


class OfficeTest(unittest.TestCase):
    def setUp(self):
        # In memory, since the courier syncs every mail and some tests have thousands.
        folder = tempfile.TemporaryDirectory(dir="/dev/shm")
        self.addCleanup(folder.cleanup)
        self.office = Path(folder.name, "office")
        self.umpire("init", self.office, "--address", ADDRESS)
        (self.office / "password").write_text(PASSWORD + "\n")

    def umpire(self, *arguments):
        result = subprocess.run(
            [UMPIRE, "--office", self.office, *arguments], capture_output=True, text=True
        )
        self.assertEqual(result.returncode, DONE, result.stderr)
        return result.stdout

    def configure(self, **groups):
        lines = ["[office]", f"address={ADDRESS}"]
        for name, group in groups.items():
            lines += [f"[{name}]", *(f"{key}={value}" for key, value in group.items() if value)]
        (self.office / "office.conf").write_text("\n".join(lines) + "\n")

    def command(self, job, now=NOON):
        return [COURIER, job, "--office", self.office, "--now", str(now)]

    def courier(self, job, status=DONE, complaint="", now=NOON):
        """Asserts how the job ends, and that it gives away no secret. Returns what it printed."""
        result = subprocess.run(self.command(job, now), capture_output=True, text=True)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertIn(complaint, result.stderr)
        self.assertEqual(bool(result.stderr), status != DONE, result.stderr)
        for secret in (PASSWORD, TOKEN, "hunter2"):
            self.assertNotIn(secret, result.stdout + result.stderr)
        return result.stdout

    def files(self, folder):
        return sorted((self.office / folder).glob("*"))


class ServedTest(OfficeTest):
    @classmethod
    def setUpClass(cls):
        leaving = contextlib.ExitStack()
        cls.addClassCleanup(leaving.close)
        cls.servers = Servers(leaving)

    def setUp(self):
        super().setUp()
        self.mailbox = self.servers.new_mailbox()
        self.servers.start_sink()

    def account(self, ports, tls, changes):
        return {
            "server": "localhost",
            "port": ports[tls],
            "tls": tls,
            "ca_file": self.servers.certificate,
            "user": self.mailbox.user,
            "password_file": "password",
        } | changes

    def imap(self, tls="implicit", **changes):
        return self.account(self.servers.imap, tls, changes)

    def smtp(self, tls="starttls", **changes):
        return self.account(self.servers.smtp, tls, changes)

    def local_smtp(self, **changes):
        return {"server": "127.0.0.1", "port": self.servers.smtp["none"], "tls": "none"} | changes
