"""Plays every set-up by mail, and has Chromium measure the letters. PAGES=FOLDER keeps them."""

import email
import email.policy
import html
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PENNYPOST = os.environ["PENNYPOST"]
PLAYER = "wolfeschlegelsteinhausenbergerdorff.the.elder@correspondence.example.org"
SPEECH = "say <img/src=x/onerror=alert(1)>" + "W" * 300
SHORT_GAME = {
    "smog": "round_limit=3",
    "eotd": "rounds=4",
    "darkage": "rounds=2",
    "necromunda": "selector=1",  # its clock is a special rule, which no option can change
    "alkemy": "rounds=2",
}

# Eight of these are as large a League as there can be, and their names are as long.
NAMES = [letter + "mmw" * 6 for letter in "ABCDEFG"] + ["H<u>&amp'" + "w" * 10]
CROWD = {
    "extends": "smog",
    "name": "Crowd",
    "characters": [
        {"name": name, "actions": 6, "combat": 2, "marksmanship": 2, "ether": 1, "life": 12}
        | {"inspiration": 2, "prestige": 37, "talent": {"name": 2 * name, "effect": "frenzy"}}
        for name in NAMES
    ],
    "scenarios": [
        {
            "name": "crowd",
            "title": "The Largest Assault",
            "map": "Whitechapel",
            "prestige_limit": 300,
            "traitor": True,
            "corners": 0,
            "leagues": 2
            * [{"members": [{"name": name} for name in NAMES], "most_figures": 8}],
        }
    ],
}

# It has every fault that is looked for, so that none is looked for in vain.
SPOILT = """<style></style><body bgcolor=white><table><td style="max-width:50px;color:silver">
<h1 style="line-height:2px;white-space:pre;margin-bottom:700px">One
two three four five six seven eight nine ten eleven</h1><a>Reply</a><img src=none.png>"""


class Letter:
    def __init__(self, path):
        self.size = path.stat().st_size
        self.mail = email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
        self.subject = self.mail["Subject"]
        self.html = self.mail.get_body("html").get_content()

    def save(self, folder, name):
        page = self.html
        for part in self.mail.walk():
            if part.get_content_type() == "image/png":
                (folder / f"{name}.png").write_bytes(part.get_content())
                page = page.replace("cid:" + part["Content-ID"].strip("<>"), f"{name}.png")
        (folder / f"{name}.html").write_text(page)
        return page


class Office:
    def __init__(self, folder):
        self.folder = folder
        self.run("init", folder, "--address", "umpire@example.org")

    def run(self, *arguments, mail=""):
        command = [PENNYPOST, "--office", self.folder, *arguments]
        subprocess.run(command, input=mail, text=True, check=True, stdout=subprocess.DEVNULL)

    def collect(self):
        (path,) = (self.folder / "outbox/new").iterdir()
        letter = Letter(path)
        path.unlink()
        return letter

    def answer(self, letter, text):
        self.run("receive", mail=f"From: {PLAYER}\nTo: {letter.mail['Reply-To']}\n\n{text}\n")
        return self.collect()

    def invite(self, name, rivals, *terms, rules="smog"):
        players = ["--player", PLAYER] + rivals * ["--player", "auto"]
        terms += ("--seed", name, "--deadline", "3d", "--option", SHORT_GAME[rules])
        self.run("new", rules, "--name", name, *players, *terms)
        return self.collect()

    def play(self, name, rivals, *terms, rules="smog"):
        """A whole game's letters, by what they are."""
        first = self.invite(name, rivals, *terms, rules=rules)
        reports = [self.answer(first, f"{SPEECH}\nauto")]
        while not reports[-1].subject.startswith("Game over"):
            reports.append(self.answer(reports[-1], "auto"))
        return {
            f"{name}-first": first,
            f"{name}-speech": reports[0],
            f"{name}-longest": max(reports[:-1], key=lambda letter: len(letter.html)),
            f"{name}-last": reports[-1],
        }


def play_every_set_up(folder):
    office = Office(folder / "office")
    pack = folder / "crowd.yaml"
    pack.write_text(json.dumps(CROWD))

    invitation = office.invite("slips", 1)
    letters = {
        "refusal": office.answer(invitation, f"when anyone is attacked: pary\n{SPEECH}"),
        "help": office.answer(invitation, "help"),
        "muster": office.invite("muster", 1, "--scenario", "assault", "--option", "secret_leagues"),
    }
    letters |= office.play("four", 3)
    for name in ["thirteen-strokes", "hunt", "trapped", "assault"]:
        letters |= office.play(name, 1, "--scenario", name)
    for rules in ["eotd", "darkage", "necromunda", "alkemy"]:
        letters |= office.play(rules, 1, rules=rules)
        name = f"{rules}-placement"
        letters[name] = office.invite(name, 1, "--option", "placement", rules=rules)
    letters |= office.play("bystanders", 1, "--scenario", "bystanders", rules="necromunda")
    return letters | office.play("crowd", 1, "--pack", pack, "--scenario", "crowd")


def longest_chain_of_the_sample(folder):
    subprocess.run(["samples/demo.sh", folder], check=True, stdout=subprocess.DEVNULL)
    letters = map(Letter, (folder / "office/outbox/new").iterdir())
    return max(letters, key=lambda letter: letter.html.count("riposte came in"))


def measure(folder, pages):
    frames = "".join(
        f'<iframe name="{name}" srcdoc="{html.escape(page)}"></iframe>'
        for name, page in pages.items()
    )
    script = Path(__file__).with_name("browser_measure.js").read_text()
    index = folder / "index.html"
    index.write_text(f"<meta charset=utf-8><output></output><script>{script}</script>{frames}")

    flags = "--headless --disable-gpu --disable-quic --no-first-run --hide-scrollbars --dump-dom"
    flags += " --disable-background-networking --disable-component-update --disable-sync"
    flags += " --no-sandbox" if os.geteuid() == 0 else ""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = ["chromium", *flags.split(), f"--user-data-dir={profile}", index.as_uri()]
        dom = subprocess.run(command, capture_output=True, text=True, check=True, timeout=300)
    return json.loads(html.unescape(re.search("<output>(.*?)</output>", dom.stdout)[1]))


class EveryLetter(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.letters = play_every_set_up(cls.folder)
        cls.letters["chain"] = longest_chain_of_the_sample(cls.folder / "sample")

    def test_is_legible_on_a_phone_and_a_desk_in_light_and_dark(self):
        folder = Path(os.environ.get("PAGES", self.folder)).resolve()
        pages = {name: letter.save(folder, name) for name, letter in self.letters.items()}
        faults = measure(folder, pages | {"spoilt": SPOILT})

        found_in_spoilt = "\n".join(faults.pop("spoilt"))
        for fault in "sideways scheme button missing overlaps spills contrast".split():
            self.assertIn(fault, found_in_spoilt)
        self.assertEqual(faults.keys(), pages.keys())
        self.assertEqual({name: found[:5] for name, found in faults.items() if found}, {})

    def test_has_a_button_if_it_asks_for_orders(self):
        for name, letter in self.letters.items():
            if letter.subject.startswith(("Your move", "Not played")):
                self.assertRegex(letter.html.split("<a ")[1], "^[^>]*>(<b>)?Reply", name)

    def test_is_small_enough_not_to_be_clipped(self):
        for name, letter in self.letters.items():
            self.assertLess(len(letter.html.encode()), 90_000, name)
            self.assertLess(letter.size, 300_000, name)

    def test_has_no_markup_but_our_own_and_fetches_nothing(self):
        ours = "html head meta title style body table tr td div p h1 pre b br a img"
        for name, letter in self.letters.items():
            self.assertLessEqual(set(re.findall(r"<(\w+)", letter.html)), set(ours.split()), name)
            self.assertLessEqual(letter.html.count("<img"), 1, name)
            self.assertNotRegex(letter.html, r'url\(|(src|href)="(?!cid:|mailto:)', name)


if __name__ == "__main__":
    unittest.main()
