"""The doctor, with real servers. The test plays the provider, and delivers what it is sent."""

import subprocess
import time
import unittest

from office import ADDRESS, NEEDS_HOST, UMPIRE, ServedTest


class TheDoctor(ServedTest):
    def visit(self):
        command = [UMPIRE, "--office", self.office, "doctor"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(command, text=True, **pipes)

    def test_mail_goes_out_by_smtp_and_comes_back_by_imap(self):
        self.configure(imap=self.imap(), smtp=self.smtp())
        with self.visit() as doctor:
            # The sink writes a letter as it arrives, so it is whole only once it has left the outbox.
            sink = self.servers.home / "sink"
            while doctor.poll() is None and (
                len(list(sink.iterdir())) < 2 or self.files("outbox/new")
            ):
                time.sleep(0.05)
            for letter in self.servers.arrivals():
                self.mailbox.put(letter.as_bytes())
            findings = doctor.communicate()[0]

        self.assertEqual(doctor.returncode, 0, findings)
        self.assertIn(f"A mail to {ADDRESS} came back.", findings)
        self.assertIn("A mail to a plus address came back.", findings)
        self.assertEqual((self.mailbox.mails(), self.servers.arrivals()), ([], []))

    def test_a_wrong_password_is_to_be_mended_and_is_not_repeated(self):
        self.configure(imap=self.imap(), smtp=self.smtp())
        (self.office / "password").write_text("hunter2\n")
        with self.visit() as doctor:
            findings = doctor.communicate()[0]

        self.assertEqual(doctor.returncode, NEEDS_HOST)
        self.assertIn("MEND  The courier cannot do its work.", findings)
        self.assertNotIn("hunter2", findings)
        self.assertEqual(self.files("outbox/new"), [])


if __name__ == "__main__":
    unittest.main()
