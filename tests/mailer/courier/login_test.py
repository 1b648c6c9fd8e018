"""Passwords, tokens and certificates, against real servers. Most stories hold of both."""

import unittest

from office import LATER, NEEDS_HOST, ServedTest
from servers import PASSWORD, TOKEN


class LoggingIn(ServedTest):
    def setUp(self):
        super().setUp()
        self.mailbox.put(b"Subject: pennypost\r\n\r\ngames\r\n")
        (self.office / "outbox/new/1").write_text("To: ann@example.org\n\nYour move.\n")

    def use(self, *tls, **changes):
        self.configure(imap=self.imap(*tls, **changes), smtp=self.smtp(*tls, **changes))

    def assert_nothing_moved(self):
        self.assertEqual(len(self.mailbox.files()), 1)
        self.assertEqual(len(self.files("outbox/new")), 1)
        self.assertEqual(self.files("inbox/new") + self.files("outbox/slips"), [])
        self.assertEqual(self.servers.arrivals(), [])

    def assert_stopped(self, status, complaint):
        self.courier("fetch", status, complaint)
        self.courier("send", status, complaint)
        self.assert_nothing_moved()

    def assert_mail_moves(self):
        self.courier("fetch")
        self.courier("send")
        self.assertEqual((len(self.files("inbox/new")), len(self.servers.arrivals())), (1, 1))

    def test_check_prints_a_line_for_each_server_and_changes_nothing(self):
        self.use()
        before = sorted(self.office.rglob("*"))
        imap, smtp = self.courier("check").splitlines()
        self.assertRegex(imap, f"^imap: localhost:[0-9]+ accepts the login of {self.mailbox.user}$")
        self.assertRegex(smtp, f"^smtp: localhost:[0-9]+ accepts the login of {self.mailbox.user}$")
        self.assertEqual(sorted(self.office.rglob("*")), before)
        self.assert_nothing_moved()

    def test_check_goes_on_to_the_second_server_when_the_first_is_away(self):
        self.configure(imap=self.imap(port=self.servers.reserve_port()), smtp=self.local_smtp())
        self.assertIn("answers, and no login is set", self.courier("check", LATER, "IMAP server"))

    def test_check_says_when_a_server_turns_the_office_away(self):
        self.configure(smtp=self.local_smtp())
        self.servers.start_sink("-f", "connect", "-B", "554 5.7.1 Go away")
        self.courier("check", NEEDS_HOST, "554 5.7.1 Go away")

    def test_a_wrong_password_needs_the_host_and_mail_moves_as_soon_as_it_is_mended(self):
        self.use()
        (self.office / "password").write_text("hunter2")
        self.assert_stopped(NEEDS_HOST, "refused the password")
        (self.office / "password").write_text(f"\ufeff{PASSWORD}  \r\n", encoding="utf-8")
        self.assert_mail_moves()

    def test_an_expired_token_needs_the_host_and_a_fresh_one_is_accepted(self):
        self.use(password_file=None, token_command="cat token")
        (self.office / "token").write_text("hunter2\n")
        self.assert_stopped(NEEDS_HOST, "refused the token")
        (self.office / "token").write_text(TOKEN + "\n")
        self.assert_mail_moves()

    def test_a_token_command_that_fails_is_not_quoted(self):
        self.use(password_file=None, token_command="echo hunter2; echo hunter2 >&2; exit 3")
        self.assert_stopped(NEEDS_HOST, "exited with 3")

    def test_a_token_command_can_ask_to_be_tried_later(self):
        self.use(password_file=None, token_command="exit 75")
        self.assert_stopped(LATER, "has no token just now")

    def test_a_certificate_from_an_unknown_issuer_is_refused(self):
        for tls in ("implicit", "starttls"):
            for ca_file in (None, self.servers.certify("elsewhere")):
                self.use(tls, ca_file=ca_file)
                self.assert_stopped(NEEDS_HOST, "certificate that cannot be trusted")

    def test_a_certificate_for_another_name_is_refused(self):
        self.use(server="127.0.0.1")
        self.assert_stopped(NEEDS_HOST, "certificate that cannot be trusted")

    def test_a_ca_file_that_is_not_there_is_named(self):
        self.use(ca_file="missing.pem")
        self.assert_stopped(NEEDS_HOST, "Check ca_file")

    def test_no_password_goes_to_a_server_that_lacks_starttls(self):
        self.configure(smtp=self.smtp(port=self.servers.smtp["none"]))
        self.courier("send", NEEDS_HOST, "does not offer that kind of TLS")
        self.assert_nothing_moved()

    def test_implicit_tls_on_the_port_for_starttls_is_explained(self):
        self.configure(
            imap=self.imap("implicit", port=self.servers.imap["starttls"]),
            smtp=self.smtp("implicit", port=self.servers.smtp["starttls"]),
        )
        self.assert_stopped(NEEDS_HOST, "Check port and tls")

    def test_servers_that_are_away_are_tried_later(self):
        self.use(port=self.servers.reserve_port())
        self.assert_stopped(LATER, "is away")


if __name__ == "__main__":
    unittest.main()
