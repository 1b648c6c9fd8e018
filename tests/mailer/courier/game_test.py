"""A whole game in which every letter and every reply passes through real servers, over TLS."""

import email.policy
import email.utils
import json
import unittest
from email.message import EmailMessage

from office import ServedTest

PLAYERS = ["ann@example.org", "bob@example.org"]
LUNCH = b"From: aunt@example.net\r\nTo: umpire@example.org\r\nSubject: Lunch?\r\n\r\nAt one.\r\n"
MOST_RUNS = 200


def reply_to(letter):
    reply = EmailMessage(policy=email.policy.SMTP)
    reply["From"] = letter["To"]
    reply["To"] = letter["Reply-To"]
    reply["Subject"] = "Re: " + letter["Subject"]
    reply["Message-ID"] = email.utils.make_msgid(domain="example.org")
    reply.set_content("auto")
    return reply.as_bytes()


class AGameByMail(ServedTest):
    def test_two_players_who_only_ever_reply_play_to_the_end(self):
        self.configure(imap=self.imap("implicit"), smtp=self.smtp("starttls"))
        self.mailbox.put(LUNCH)
        seats = [word for player in PLAYERS for word in ("--player", player)]
        self.umpire("new", "smog", "--name", "g", "--seed", "by post", *seats)

        latest = {}
        replies = []
        for _ in range(MOST_RUNS):
            self.umpire("run")
            arrived = {letter["To"]: letter for letter in self.servers.arrivals()}
            self.assertTrue(arrived)
            latest |= arrived
            (game,) = json.loads(self.umpire("list", "--json"))
            if game["over"]:
                break
            replies.append(reply_to(latest[PLAYERS[game["waiting"][0] - 1]]))
            self.mailbox.put(replies[-1])

        self.assertTrue(game["over"])
        self.assertEqual(json.loads(self.umpire("show", "g", "--json"))["turn"], len(replies))
        self.assertCountEqual(arrived, PLAYERS)
        self.assertCountEqual(self.mailbox.mails("pennypost"), replies)
        self.assertEqual((self.mailbox.mails(), self.mailbox.flags()), ([LUNCH], ""))
        self.assertEqual(self.files("outbox/new") + self.files("outbox/slips"), [])


if __name__ == "__main__":
    unittest.main()
