"""The courier hands letters to a real SMTP server."""

import subprocess
import unittest

from office import ADDRESS, DONE, LATER, NEEDS_HOST, NOON, ServedTest
from servers import Line

MINUTE, HOUR, DAY = 60, 3600, 86400
ANN, BOB = "ann@example.org", "bob@example.org"

# The command that is refused, as smtp-sink names it, and the reply.
FOR_GOOD = [
    ("rcpt", "550 5.1.1 <ann@example.org>: Recipient address rejected: User unknown"),
    ("rcpt", "550 5.1.1 <sender@example.org>: User unknown in relay recipient table"),
    ("rcpt", "550 5.2.1 This account is disabled"),
    ("rcpt", "550 No such user here"),
    ("mail", "552 5.3.4 Message size exceeds fixed limit"),
    (".", "552 Too much mail data"),
]
FOR_NOW = [
    ("connect", "421 4.3.2 Shutting down"),
    ("mail", "451 4.3.0 Try later"),
    ("rcpt", "450 4.2.0 Greylisted"),
    ("rcpt", "454 4.7.1 <ann@example.org>: Relay access denied"),
    ("data", "451 4.3.0 Queue file write error"),
    (".", "452 4.3.1 Out of storage"),
    ("mail", "550 5.4.5 Daily user sending limit exceeded"),
    ("rcpt", "550 5.4.5 Daily user sending limit exceeded"),
    ("data", "550 5.4.5 Daily user sending limit exceeded"),
    (".", "550 5.4.5 Daily user sending limit exceeded"),
]
FOR_THE_HOST = [
    ("connect", "554 5.7.1 No service for you"),
    ("mail", "530 5.7.0 Authentication required"),
    ("mail", "550 No such sender"),
    ("rcpt", "554 5.7.1 <ann@example.org>: Relay access denied"),
    ("rcpt", "553 5.7.1 <umpire@example.org>: Sender address rejected: not owned by user"),
    ("rcpt", "550 5.1.0 <umpire@example.org>: Sender address rejected: User unknown"),
    ("rcpt", "550 5.1.8 Access denied"),
    ("rcpt", "550 relay not permitted"),
    (".", "554 5.2.252 SendAsDenied"),
    (".", "550 5.7.1 This looks like spam"),
]


class Sending(ServedTest):
    def setUp(self):
        super().setUp()
        self.configure(smtp=self.local_smtp())

    def post(self, name, to=ANN, *headers, body="Your move."):
        lines = [f"From: {ADDRESS}", f"To: {to}", f"Subject: {name}", *headers, "", body, ""]
        (self.office / "outbox/new" / name).write_text("\n".join(lines))

    def refuse(self, command, reply):
        hard = reply.startswith("5")
        self.servers.start_sink("-f" if hard else "-r", command, "-B" if hard else "-b", reply)

    def arrived(self):
        return sorted(letter["Subject"] for letter in self.servers.arrivals())

    def waiting(self):
        return [path.name for path in self.files("outbox/new")]

    def fates(self):
        return {path.name: path.read_text().split()[0] for path in self.files("outbox/slips")}

    def reason(self, name):
        return (self.office / "outbox/slips" / name).read_text().split(" ", 2)[2]

    def test_letters_go_by_either_kind_of_tls_and_each_leaves_a_slip(self):
        for tls in ("starttls", "implicit"):
            self.configure(smtp=self.smtp(tls))
            self.post(f"{tls} 1")
            self.post(f"{tls} 2", BOB)
            self.courier("send")
            self.assertEqual(self.arrived(), [f"{tls} 1", f"{tls} 2"])
        self.assertEqual(list(self.fates().values()), ["sent"] * 4)
        self.assertRegex(self.reason("implicit 2"), "^250 ")
        self.assertEqual(self.waiting(), [])

    def test_the_envelope_is_from_the_office_and_to_the_to_header_alone(self):
        self.post("1", f"Ann\n <{ANN}>", f"Cc: {BOB}", body=f"To: {BOB}")
        self.courier("send")
        (letter,) = self.servers.arrivals()
        self.assertEqual(letter["X-Mail-Args"], f"<{ADDRESS}>")
        self.assertEqual(letter.get_all("X-Rcpt-Args"), [f"<{ANN}>"])

    def test_a_line_with_a_lone_dot_does_not_cut_a_letter_short(self):
        self.post("1", body="one\n.\n..\r\n.\rtwo")
        self.courier("send")
        (letter,) = self.servers.arrivals()
        self.assertEqual(letter.get_payload().split(), ["one", ".", "..", ".", "two"])

    def test_a_letter_without_one_plain_recipient_is_refused_and_the_next_goes(self):
        wrong = ["", f"{ANN}, {BOB}", f"{ANN}\nTo: {BOB}", f"<{ANN}>\n RCPT TO:<{BOB}>", "é@é.fr"]
        for number, to in enumerate(wrong):
            self.post(str(number), to)
        self.post("good")
        self.courier("send")
        self.assertEqual(self.arrived(), ["good"])
        self.assertEqual(list(self.fates().values()), ["refused"] * len(wrong) + ["sent"])

    def test_only_the_last_letter_of_a_series_is_sent(self):
        for name, series in zip("1234", "abaa"):
            self.post(name, ANN, f"X-Pennypost-Series: {series}")
        self.post("5", body="X-Pennypost-Series: a")
        self.courier("send")
        self.assertEqual(self.arrived(), ["2", "4", "5"])
        self.assertEqual((self.fates()["1"], self.fates()["3"]), ("overtaken", "overtaken"))

    def test_a_letter_with_a_slip_is_not_sent_again_but_one_with_half_a_slip_is(self):
        self.post("1")
        self.post("2")
        (self.office / "outbox/slips").mkdir()
        (self.office / "outbox/slips/1").write_text("sent 5 250 Ok")
        (self.office / "outbox/slips/.2").write_text("sen")
        self.courier("send")
        self.assertEqual(self.arrived(), ["2"])
        self.assertEqual((self.waiting(), self.fates()), ([], {"1": "sent", "2": "sent"}))

    def test_a_refusal_for_good_is_written_on_the_slip(self):
        for number, (command, reply) in enumerate(FOR_GOOD):
            with self.subTest(command=command, reply=reply):
                self.refuse(command, reply)
                self.post(str(number))
                self.courier("send")
                self.assertEqual(self.fates()[str(number)], "refused")
                self.assertEqual(self.reason(str(number)), reply)

    def assert_each_keeps_the_letter(self, refusals, status):
        self.post("1")
        for number, (command, reply) in enumerate(refusals):
            with self.subTest(command=command, reply=reply):
                self.refuse(command, reply)
                self.courier("send", status, reply, now=NOON + number * DAY)
                self.assertEqual((self.waiting(), self.fates()), (["1"], {}))
        self.servers.start_sink()
        self.courier("send", now=NOON + len(refusals) * DAY)
        self.assertEqual(self.fates(), {"1": "sent"})

    def test_a_4xx_or_a_spent_quota_is_tried_again_later(self):
        self.assert_each_keeps_the_letter(FOR_NOW, LATER)

    def test_a_refusal_of_the_sender_is_not_blamed_on_the_player(self):
        self.assert_each_keeps_the_letter(FOR_THE_HOST, NEEDS_HOST)

    def test_one_recipients_4xx_holds_up_their_letters_and_nobody_elses(self):
        self.refuse("rcpt", "450 4.2.1 Receiving mail too quickly")
        self.post("1")
        self.courier("send", LATER, f"put off the letter to {ANN}")

        self.servers.start_sink()
        self.post("2")
        self.post("3", BOB)
        self.courier("send", LATER, "backing off")
        self.assertEqual(self.arrived(), ["3"])
        self.courier("send", now=NOON + 2 * MINUTE)
        self.assertEqual(self.arrived(), ["1", "2"])

    def test_the_next_recipient_is_tried_in_the_same_run_as_a_4xx(self):
        self.refuse("rcpt", "450 4.2.0 Greylisted")
        self.post("1")
        self.post("2", BOB)
        self.courier("send", LATER, ANN)
        (self.office / "outbox/new/1").unlink()
        self.courier("send", LATER, f"put off the letter to {BOB}")
        self.courier("send", LATER, "backing off")

    def test_a_mailbox_that_is_full_for_125_tries_is_given_up(self):
        self.refuse("rcpt", "452 4.2.2 Mailbox full")
        self.post("1")
        self.courier("send", LATER)
        state = self.office / "courier/send.state"
        state.write_text(state.read_text().replace("tries=1", "tries=123"))
        self.courier("send", LATER, now=NOON + 365 * DAY)
        self.courier("send", now=NOON + 366 * DAY)
        self.assertEqual(self.fates(), {"1": "refused"})

    def test_a_server_that_is_away_is_left_alone_for_twice_as_long_each_time_up_to_an_hour(self):
        self.servers.stop_sink()
        self.post("1")
        now = NOON
        for minutes in (1, 2, 4, 8, 16, 32, 60, 60):
            self.courier("send", LATER, "courier: the SMTP server", now=now)
            self.courier("send", LATER, "backing off", now=now + minutes * MINUTE - 30)
            now += minutes * MINUTE + 30

    def test_a_clock_that_is_put_back_a_year_does_not_hold_letters_for_a_year(self):
        self.servers.stop_sink()
        self.post("1")
        self.courier("send", LATER, "is away", now=NOON + 365 * DAY)
        self.servers.start_sink()
        self.courier("send")
        self.assertEqual(self.arrived(), ["1"])

    def test_a_server_that_goes_away_in_mid_transfer_gets_the_letter_again(self):
        self.post("1", body="Your move.\n" * 100_000)
        line = Line(self.servers.smtp["none"], breaks_after=100_000)
        self.configure(smtp=self.local_smtp(port=line.port))
        self.courier("send", LATER, "is away")

        self.configure(smtp=self.local_smtp())
        for hours, command in enumerate(["rcpt", "."], start=1):
            self.servers.start_sink("-q", command)
            self.courier("send", LATER, "is away", now=NOON + hours * HOUR)
        self.assertEqual((self.waiting(), self.fates()), (["1"], {}))

        self.servers.start_sink()
        self.courier("send", now=NOON + DAY)
        self.assertEqual(self.servers.arrivals()[0].get_payload().count("Your move."), 100_000)

    def test_the_daily_cap_lets_the_oldest_letters_go_and_the_rest_a_day_later(self):
        self.configure(smtp=self.local_smtp(daily_cap=2))
        for name in "3142":
            self.post(name)
        self.courier("send", LATER, "daily_cap of 2")
        self.courier("send", LATER, "daily_cap of 2", now=NOON + DAY - MINUTE)
        self.assertEqual(self.arrived(), ["1", "2"])
        self.courier("send", now=NOON + DAY + HOUR)
        self.assertEqual(self.arrived(), ["3", "4"])

    def test_a_pause_shows_in_the_times_on_the_slips(self):
        self.configure(smtp=self.local_smtp(pause=1))
        self.post("1")
        self.post("2")
        self.courier("send")
        first, second = (int(path.read_text().split()[1]) for path in self.files("outbox/slips"))
        self.assertLessEqual(NOON, first)
        self.assertLess(first, second)

    def test_couriers_that_overlap_send_each_letter_once(self):
        names = [f"{number:02}" for number in range(20)]
        for name in names:
            self.post(name)
        couriers = [subprocess.Popen(self.command("send")) for _ in range(3)]
        self.assertLessEqual({courier.wait() for courier in couriers}, {DONE, LATER})
        self.assertEqual(self.arrived(), names)

    def test_an_empty_outbox_needs_no_server(self):
        self.servers.stop_sink()
        self.assertEqual(self.courier("send"), "")


if __name__ == "__main__":
    unittest.main()
