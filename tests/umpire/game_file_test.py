"""Reads the files of a real game as a stranger would, with nothing but docs/game-file.md."""

import hashlib
import os
import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

import msgpack
from nacl.bindings import crypto_aead_xchacha20poly1305_ietf_decrypt as decrypt
from nacl.exceptions import CryptoError

ADDRESSES = ["ann@example.org", "bob@example.org"]
RULE = "when Honk's life is 77 or more: take the hit"
PLAN = "round 77: Honk: retreat from Piotr"
TALK = "Your automaton is leaking oil."

reader = {}
manual = Path("docs/game-file.md").read_text(encoding="utf-8")
for block in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
    exec(block, reader)
open_game, open_box = reader["open_game"], reader["open_box"]
check_history = reader["check_history"]


def blake2b(data, **options):
    return hashlib.blake2b(data, digest_size=32, **options).digest()


def luck(seed, stream, counter):
    """The first 64 bits of a block of ChaCha20."""
    start = struct.unpack("<16I", b"expand 32-byte k" + seed + struct.pack("<QQ", counter, stream))
    words = list(start)
    for diagonal in [0, 1] * 10:
        for a in range(4):
            b, c, d = (4 * row + (a + row * diagonal) % 4 for row in (1, 2, 3))
            for to, by, mixed, turn in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
                words[to] = (words[to] + words[by]) % 2**32
                word = words[mixed] ^ words[to]
                words[mixed] = (word << turn | word >> 32 - turn) % 2**32
    return (words[0] + start[0]) % 2**32 + (words[1] + start[1]) % 2**32 * 2**32


def keys_in(document):
    if isinstance(document, dict):
        return set(document).union(*map(keys_in, document.values()))
    if isinstance(document, list):
        return set().union(*map(keys_in, document))
    return set()


class Game:
    """A game with a secret seed, played to its end, and the file of each of its turns."""

    def __init__(self, folder, most_turns=200):
        self.office = Path(folder, "office")
        self.path = Path(folder, "a.game")
        self.run("init", self.office, "--address", "umpire@example.org")
        self.run("new", "smog", *(f"--player={each}" for each in ADDRESSES), "--out", self.path)
        self.master = bytes.fromhex((self.office / "keys/master.key").read_text())
        self.files = [self.path.read_bytes()]

        self.send(1, f"{PLAN}\nsay {TALK}\n{RULE}\n")
        while waiting := open_game(self.files[-1])["public"]["play"]["waiting"]:
            self.send(waiting[0], "auto" if len(self.files) < most_turns else "resign")

    def run(self, *arguments, text=""):
        command = [os.environ["PENNYPOST"], "--office", self.office, *arguments]
        subprocess.run(command, input=text.encode(), stdout=subprocess.DEVNULL, check=True)

    def send(self, seat, orders):
        self.run("adjudicate", self.path, f"--seat={seat}", text=orders)
        self.files.append(self.path.read_bytes())

    def key(self, box):
        subkey = blake2b(b"", key=self.master, salt=struct.pack("<Q", 2), person=b"pennypst")
        game_id = open_game(self.files[0])["header"]["game"]
        return blake2b(game_id + struct.pack(">I", box), key=subkey)

    def umpires_box(self, raw, key=None):
        whole = open_game(raw)
        start = raw[: raw.rindex(msgpack.packb("seats"), 0, raw.index(whole["seats"][0]))]
        box = whole["umpire"]
        padded = decrypt(box[24:], blake2b(start) + bytes(4), box[:24], key or self.key(0))
        return msgpack.unpackb(padded.rstrip(b"\x00")[:-1])


def setUpModule():
    global game, running, revealed
    with tempfile.TemporaryDirectory() as folder:
        game = Game(folder)
    running = game.files[:-1]
    revealed = open_game(game.files[-1])["public"]["revealed"]


class WhileTheGameRuns(unittest.TestCase):
    def test_no_hand_deck_or_drawn_card_is_in_clear(self):
        draws = 0
        for raw in running:
            public = open_game(raw)["public"]
            self.assertFalse(keys_in(public["play"]) & {"hand", "stock", "seed", "rolls"})
            self.assertNotIn("revealed", public)
            for event in public["papers"]["events"]:
                if event["kind"] == "drew":
                    self.assertNotIn("cards", event["body"])
                    draws += 1
        self.assertGreaterEqual(draws, 4)

    def test_no_order_address_seed_or_salt_is_in_clear(self):
        secrets = [text.encode() for text in (RULE, PLAN, *ADDRESSES)]
        secrets += [revealed["seed"], revealed["seed"].hex().encode(), revealed["seed_salt"]]
        secrets += [turn["salt"] for turn in revealed["turns"]]
        for raw in running:
            self.assertEqual([secret for secret in secrets if secret in raw], [])
            papers = open_game(raw)["public"]["papers"]
            for private in "standing", "plan", "echo", "firings":
                self.assertEqual(papers[private], [])

    def test_table_talk_is_public_for_one_turn(self):
        self.assertEqual([turn for turn, raw in enumerate(game.files) if TALK.encode() in raw], [1])

    def test_a_seats_box_has_its_own_orders_and_hand_and_no_others(self):
        raw = next(raw for raw in running if open_game(raw)["public"]["play"]["round"] > 0)
        leagues = game.umpires_box(raw)["play"]["state"]["leagues"]
        for seat, rules in (1, [RULE]), (2, []):
            box = open_box(raw, seat, game.key(seat))
            hands = [league.get("hand") for league in box["play"]["state"]["leagues"]]
            self.assertEqual(hands[seat - 1], leagues[seat - 1]["hand"])
            self.assertIsNone(hands[2 - seat])
            self.assertEqual(box["papers"]["standing"], rules)
            self.assertFalse(keys_in(box) & {"stock", "seed", "journal", "addresses"})
        self.assertEqual(open_box(running[1], 1, game.key(1))["papers"]["plan"][0]["order"], PLAN)

    def test_the_umpires_box_has_all_the_rest(self):
        box = game.umpires_box(running[-1])
        self.assertEqual(box["addresses"], ADDRESSES)
        self.assertEqual(box["play"]["seed"], revealed["seed"])
        self.assertEqual(box["journal"]["turns"], revealed["turns"][:-1])
        self.assertIn("stock", keys_in(box["play"]))

    def test_a_seats_key_opens_no_other_box(self):
        with self.assertRaises(CryptoError):
            open_box(running[1], 2, game.key(1))
        with self.assertRaises(CryptoError):
            game.umpires_box(running[1], game.key(1))

    def test_a_box_tells_only_a_coarse_size(self):
        for raw in game.files:
            whole = open_game(raw)
            for box in *whole["seats"], whole["umpire"]:
                self.assertIn(len(box) - 24 - 16, [8192 << doublings for doublings in range(8)])
        before, after = (open_game(raw)["seats"] for raw in running[:2])
        self.assertEqual(len(after[0]), len(before[0]))


class AtTheEnd(unittest.TestCase):
    def test_what_is_revealed_matches_every_earlier_file(self):
        for turn, raw in enumerate(game.files):
            self.assertEqual(len(check_history(game.files[-1], raw)), turn + 1)

    def test_and_matches_no_other_games(self):
        with tempfile.TemporaryDirectory() as folder, self.assertRaises(ValueError):
            check_history(game.files[-1], Game(folder, most_turns=0).files[1])

    def test_the_journal_has_the_orders_and_no_talk_or_address(self):
        entries = check_history(game.files[-1], game.files[-1])
        self.assertEqual([entry["turn"] for entry in entries], list(range(len(game.files))))
        self.assertEqual(entries[1]["seat"], 1)
        self.assertEqual(entries[1]["orders"], [PLAN, "standing orders add", RULE])
        self.assertEqual(entries[2]["orders"], ["auto"])
        self.assertRegex(entries[2]["chosen"][0], r"^\w+: (deploy|prepare)")
        for text in TALK, *ADDRESSES:
            self.assertNotIn(text.encode(), game.files[-1])

    def test_each_entry_has_the_hash_of_that_turns_state(self):
        for raw, entry in zip(game.files, check_history(game.files[-1], game.files[-1])):
            state = game.umpires_box(raw)["play"]["state"]
            self.assertEqual(entry["state"], blake2b(msgpack.packb(state)))

    def test_the_first_cards_drawn_follow_from_the_seed(self):
        self.assertEqual(luck(blake2b(b"abc"), 1, 2), 0xC07B6579785D3F21)
        piles = game.umpires_box(game.files[0])["play"]["state"]["piles"]
        seat = open_game(game.files[1])["public"]["play"]["waiting"][0]
        events = open_box(game.files[2], seat, game.key(seat))["papers"]["events"]
        drew = next(event["body"] for event in events if event["kind"] == "drew")

        cards = []
        for pile in piles:
            for _ in range(drew["mix"].get(pile["deck"], 0)):
                stock = pile["stock"]
                cards.append(stock.pop(luck(revealed["seed"], 0, len(cards)) % len(stock)))
        self.assertEqual(sorted(cards), drew["cards"])


if __name__ == "__main__":
    unittest.main()
