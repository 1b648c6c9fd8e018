"""Runs the reader that docs/game-file.md prints."""

import re
import unittest
from pathlib import Path

from nacl.exceptions import CryptoError

FILE = Path("tests/formats/format-1.game").read_bytes()
FIRST_SEATS_KEY = bytes.fromhex("07ad7ac9faa1ca458d0839316779da1ad1591af1e8f8568e8a176aee1845716f")

manual = Path("docs/game-file.md").read_text(encoding="utf-8")
reader = {}
exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL).group(1), reader)


class TheManualsReader(unittest.TestCase):
    def test_reads_the_public_part_with_no_key(self):
        self.assertEqual(reader["open_game"](FILE)["public"], {"round": 4})

    def test_opens_a_seats_box_with_that_seats_key_alone(self):
        self.assertEqual(reader["open_box"](FILE, 1, FIRST_SEATS_KEY), {"hand": ["parry"]})
        with self.assertRaises(CryptoError):
            reader["open_box"](FILE, 1, bytes(32))

    def test_refuses_a_file_that_was_changed(self):
        with self.assertRaises(CryptoError):
            reader["open_game"](FILE.replace(b"round\x04", b"round\x05"))


if __name__ == "__main__":
    unittest.main()
