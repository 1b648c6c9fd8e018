"""The courier takes mail from a real IMAP server."""

import base64
import fcntl
import resource
import subprocess
import unittest

from office import DONE, LATER, NEEDS_HOST, ServedTest
from servers import Line

SHAPE = "pp" + "abcdefghijklmnopqrstuvwxyz23456"


def mail(*headers, body="auto"):
    return "\r\n".join([*headers, "", body, ""]).encode()


def reply(number=0, body="auto"):
    return mail(f"To: umpire+{SHAPE}@example.org", f"Subject: Re: turn {number}", body=body)


def bounce(*returned):
    return mail(
        "From: MAILER-DAEMON@example.net",
        'Content-Type: multipart/report; report-type=delivery-status; boundary="b"',
        body="\r\n".join(["--b", "Content-Type: message/rfc822", "", *returned, "", "--b--"]),
    )


def encoded(text):
    return f"=?utf-8?b?{base64.b64encode(text.encode()).decode()}?="


OURS = [
    reply(),
    mail(f"Cc: Bob <bob@example.org>,\r\n\tUMPIRE+{SHAPE.upper()}@EXAMPLE.ORG"),
    mail("Delivered-To: other@example.org", f"delivered-to: umpire+{SHAPE}@example.org"),
    mail(f"Subject: Re: Your move [{SHAPE}]"),
    mail(f"Subject: {encoded('Ré: [' + SHAPE[:9])}\r\n {encoded(SHAPE[9:] + ']')}"),
    mail(f"In-Reply-To: <{SHAPE}.1@example.org>"),
    mail("References: " + "<old@example.net>\r\n " * 2000 + f"<{SHAPE}@example.org>"),
    mail("To: The Umpire <Umpire+Pennypost@example.org>"),
    mail("Subject: Pennypost: games"),
    bounce("To: ann@example.org", f"References: <{SHAPE}@example.org>"),
]

OTHERS = [
    mail("To: umpire@example.org", "Subject: Lunch?"),
    mail("Subject: Look at this", body=f"Subject: pennypost [{SHAPE}]"),
    mail("Subject: Pennyposts of old London"),
    mail("To: other.umpire+pennypost@example.org, umpire+pennypost@example.org.uk"),
    mail(f"References: <a{SHAPE}@example.net> <{SHAPE}a@example.net> <{SHAPE[:-1]}@example.net>"),
    mail("To: " + "a:" * 45_000),
    bounce("To: aunt@example.net", "Subject: Happy birthday"),
    b"\r\nno headers at all\r\n",
]


class Fetching(ServedTest):
    def setUp(self):
        super().setUp()
        self.configure(imap=self.imap())

    def put(self, mails, folder="INBOX"):
        for each in mails:
            self.mailbox.put(each, folder)

    def inbox(self):
        return [path.read_bytes() for path in self.files("inbox/new")]

    def fetch_over_a_line(self, status=DONE, complaint="", **breaking):
        line = Line(self.servers.imap["implicit"], **breaking)
        self.configure(imap=self.imap(port=line.port))
        self.courier("fetch", status, complaint)
        return line.carried

    def test_the_umpires_mail_is_taken_and_other_peoples_is_neither_moved_nor_marked(self):
        self.put(OTHERS[:4] + OURS + OTHERS[4:])
        self.courier("fetch")
        self.assertEqual(self.inbox(), OURS)
        self.assertCountEqual(self.mailbox.mails("pennypost"), OURS)
        self.assertEqual(self.mailbox.mails(), OTHERS)
        self.assertEqual(self.mailbox.flags(), "")

    def test_an_empty_mailbox_is_done_at_once_and_gets_no_new_folder(self):
        self.courier("fetch")
        self.assertEqual(self.inbox(), [])
        self.assertFalse(self.mailbox.folder("pennypost").exists())

    def test_mail_comes_by_starttls_too_and_only_once(self):
        self.configure(imap=self.imap("starttls"))
        for number in range(2):
            self.put([reply(number)])
            self.courier("fetch")
            self.courier("fetch")
        self.assertEqual(self.inbox(), [reply(0), reply(1)])

    def test_other_peoples_mail_is_examined_only_once(self):
        self.put([mail("Subject: " + "long " * 100)] * 200)
        self.assertGreater(self.fetch_over_a_line(), 100_000)
        self.assertLess(self.fetch_over_a_line(), 10_000)

    def test_a_mailbox_that_becomes_dedicated_gives_up_what_was_passed_over(self):
        self.put(OTHERS)
        self.courier("fetch")
        self.configure(imap=self.imap(dedicated="true"))
        self.courier("fetch")
        self.assertEqual(self.inbox(), OTHERS)
        self.assertEqual(self.mailbox.mails(), [])

    def test_the_spam_folder_is_read_and_folders_may_have_any_name(self):
        for number, folder in enumerate(["Spam", "Ind&AOk-sirables &- co"]):
            self.mailbox.make(folder)
            self.put([OTHERS[0], reply(number)], folder)
        self.configure(
            imap=self.imap(extra_folders="Spam; Indésirables & co;", taken_folder='Игры "old"')
        )
        self.courier("fetch")
        self.assertEqual(self.inbox(), [reply(0), reply(1)])
        self.assertEqual(self.mailbox.mails("Spam"), [OTHERS[0]])
        self.assertCountEqual(self.mailbox.mails('&BBgEMwRABEs- "old"'), [reply(0), reply(1)])

    def test_a_folder_that_is_not_there_needs_the_host_but_the_inbox_is_still_read(self):
        self.put([reply()])
        self.configure(imap=self.imap(extra_folders="Spma"))
        self.courier("fetch", NEEDS_HOST, 'would not open the folder "Spma"')
        self.courier("check", NEEDS_HOST, 'would not open the folder "Spma"')
        self.assertEqual(self.inbox(), [reply()])

    def test_after_a_change_of_uidvalidity_a_reply_with_a_low_uid_is_not_missed(self):
        self.put(OTHERS)
        self.courier("fetch")
        for path in self.mailbox.files()[1:]:
            path.unlink()
        self.mailbox.renumber(validity=7)
        self.put([reply()])
        self.courier("fetch")
        self.assertEqual(self.inbox(), [reply()])
        self.assertIn("UIDVALIDITY 7,", (self.office / "courier/fetch.state").read_text())

    def test_a_damaged_state_file_costs_no_mail(self):
        self.courier("fetch")
        (self.office / "courier/fetch.state").write_bytes(b"\xff\0[")
        self.put([reply()])
        self.courier("fetch")
        self.assertEqual(self.inbox(), [reply()])

    def test_three_thousand_waiting_mails_all_come_in_one_run_and_in_order(self):
        replies = [reply(number) for number in range(3000)]
        self.put(replies)
        self.courier("fetch")
        self.assertEqual(self.inbox(), replies)
        self.assertEqual(self.mailbox.files(), [])

    def test_a_mail_that_reads_like_the_protocol_arrives_as_it_was_written(self):
        awkward = reply(body="p4 OK done\r\n* BYE\r\n+ go {5}\r\n.\r\n" + "x" * 100_000)
        self.put([awkward, reply()])
        self.courier("fetch")
        self.assertEqual(self.inbox(), [awkward, reply()])

    def test_of_a_mail_over_64_mib_only_the_headers_come_and_the_next_is_not_held_up(self):
        huge = reply(body=("x" * 1022 + "\r\n") * 65536)
        self.put([huge, reply(1)])
        self.courier("fetch")
        notice = f"X-Pennypost-Oversize: {len(huge)}\r\n".encode()
        self.assertEqual(self.inbox(), [notice + huge[: huge.index(b"xxx")], reply(1)])
        self.assertEqual(self.mailbox.files(), [])

    def test_a_server_that_goes_away_in_mid_transfer_leaves_no_half_of_a_mail(self):
        long = reply(1, body="auto\r\n" * 100_000)
        self.put([reply(0), long])
        self.fetch_over_a_line(LATER, "is away", breaks_after=100_000)
        self.assertEqual(self.inbox(), [reply(0)])
        self.assertIn(long, self.mailbox.mails())

        self.fetch_over_a_line()
        self.assertEqual(set(self.inbox()), {reply(0), long})
        self.assertEqual(self.mailbox.mails(), [])

    def test_a_mail_for_which_the_disk_has_no_room_stays_on_the_server(self):
        self.put([reply(body="auto\r\n" * 1000)])
        result = subprocess.run(
            self.command("fetch"),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
            capture_output=True,
            text=True,
        )
        self.assertEqual(result.returncode, NEEDS_HOST)
        self.assertIn("cannot write to", result.stderr)
        self.assertEqual(self.files("inbox/new") + self.files("inbox/tmp"), [])
        self.assertEqual(len(self.mailbox.files()), 1)

    def test_what_a_killed_courier_left_is_swept_up_but_not_a_mail_servers_delivery(self):
        for name in ("1.courier", "2.postfix"):
            (self.office / "inbox/tmp" / name).write_text("half")
        self.courier("fetch")
        self.assertEqual([path.name for path in self.files("inbox/tmp")], ["2.postfix"])

    def test_a_second_courier_leaves_the_mail_to_the_first(self):
        self.courier("fetch")
        self.put([reply()])
        with open(self.office / "courier/fetch.lock") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self.courier("fetch", LATER, "another courier is running")
        self.assertEqual(self.inbox(), [])


if __name__ == "__main__":
    unittest.main()
