"""What the courier makes of its command line and of office.conf. No server is ever reached."""

import subprocess
import unittest
from pathlib import Path

from office import COURIER, MISUSED, NEEDS_HOST, UMPIRE, OfficeTest

LOGIN = {"server": "localhost", "user": "umpire", "password_file": "absent"}

MISTAKES = [
    ("imap", {"password": "hunter2"}, '[imap] has no setting "password"; it has server, port,'),
    ("smtp", {"dedicated": "true"}, '[smtp] has no setting "dedicated"'),
    ("imap", {"server": None}, "server must be a bare name"),
    ("imap", {"server": "imaps://umpire:hunter2@localhost"}, "server must be a bare name"),
    ("smtp", {"port": "65536"}, "port must be a whole number from 1 to 65535"),
    ("smtp", {"tls": "ssl"}, "tls must be implicit, starttls or none"),
    ("smtp", {"tls": "none"}, "never logs in without TLS"),
    ("imap", {"tls": "none"}, "never logs in without TLS"),
    ("smtp", {"tls": "none", "server": "127.0.0.1.invalid"}, "only for a server on this machine"),
    ("smtp", {"user": None}, "needs a user"),
    ("imap", {"user": None, "password_file": None}, "needs a user"),
    ("smtp", {"password_file": None}, "either password_file or token_command"),
    ("smtp", {"token_command": "echo hunter2"}, "and not both"),
    ("imap", {"password_file": "hunter2"}, "cannot read the password_file of [imap]: No such"),
    ("imap", {"password_file": "office.conf"}, "the password alone, on one line"),
    ("imap", {"password_file": "inbox/../keys/master.key"}, "outside keys/"),
    ("imap", {"password_file": None, "token_command": "true"}, "must print the token"),
    ("imap", {"dedicated": "maybe"}, "dedicated must be true or false"),
    ("imap", {"taken_folder": "inbox"}, "taken_folder must not be INBOX"),
    ("imap", {"extra_folders": "Spam;pennypost"}, "or one of extra_folders"),
    ("smtp", {"pause": "2s"}, "pause must be a whole number from 0 to 600"),
    ("smtp", {"daily_cap": "-1"}, "daily_cap must be a whole number"),
]


class Settings(OfficeTest):
    def test_each_mistake_is_named(self):
        for group, changes, complaint in MISTAKES:
            with self.subTest(group=group, changes=changes):
                self.configure(**{group: LOGIN | changes})
                self.courier("check", NEEDS_HOST, complaint)

    def test_a_stray_line_is_not_quoted_for_it_may_be_a_password(self):
        with open(self.office / "office.conf", "a") as settings:
            settings.write("[imap]\nhunter2\n")
        self.courier("fetch", NEEDS_HOST, "each line must be")

    def test_a_byte_order_mark_crlf_and_trailing_spaces_make_no_difference(self):
        self.configure(smtp=LOGIN | {"port": 587, "tls": "STARTTLS", "daily_cap": 5})
        settings = self.office / "office.conf"
        settings.write_bytes(b"\xef\xbb\xbf" + settings.read_bytes().replace(b"\n", b" \t\r\n"))
        self.assertEqual(self.courier("send"), "")

    def test_a_job_without_its_group_says_so(self):
        self.courier("fetch", NEEDS_HOST, "no [imap] group")
        self.courier("send", NEEDS_HOST, "no [smtp] group")
        self.assertIn("no server to check", self.courier("check"))

    def test_a_folder_that_is_no_office_says_so(self):
        (self.office / "office.conf").unlink()
        self.courier("check", NEEDS_HOST, "office.conf: No such file")

    def test_wrong_usage_exits_with_2(self):
        self.courier("deliver", MISUSED, "expected: fetch|send|check")
        self.courier("send", MISUSED, "--now", now="noon")
        self.courier("send", MISUSED, "--now", now=2**63 - 1)

    def test_only_the_courier_links_libcurl_and_it_has_no_code_for_keys(self):
        self.assertNotIn(b"libcurl", subprocess.check_output(["ldd", UMPIRE]))
        self.assertIn(b"libcurl", subprocess.check_output(["ldd", COURIER]))
        self.assertNotIn(b"libsodium", Path(COURIER).read_bytes())


if __name__ == "__main__":
    unittest.main()
