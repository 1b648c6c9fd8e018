"""Real mail servers on loopback: Dovecot for IMAP and submission, and Postfix's smtp-sink.

They run as the user who runs the tests, or as nobody in place of root, and die with the tests.
"""

import base64
import contextlib
import email.policy
import grp
import itertools
import os
import pwd
import select
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from pathlib import Path

PASSWORD = "correct horse"
TOKEN = "fresh-token"
OWNER = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())

DOVECOT_CONF = """
protocols = imap submission
listen = 127.0.0.1
hostname = localhost
base_dir = {home}/run
state_dir = {home}/run
log_path = {home}/dovecot.log
libexec_dir = {home}/l
import_environment = LD_LIBRARY_PATH
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
ssl_cert = <{home}/localhost.pem
ssl_key = <{home}/localhost.key
auth_mechanisms = plain login xoauth2 oauthbearer
auth_failure_delay = 0
mail_location = maildir:{home}/mail/%n
mail_fsync = never
submission_relay_host = 127.0.0.1
submission_relay_port = {relay}
passdb {{
  driver = static
  mechanisms = plain login
  args = password={{PLAIN.base64}}{password}
}}
passdb {{
  driver = static
  mechanisms = xoauth2 oauthbearer
  args = password={token}
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={home}/mail/%n
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {imap[starttls]}
  }}
  inet_listener imaps {{
    port = {imap[implicit]}
  }}
}}
service submission-login {{
  chroot =
  inet_listener submission {{
    port = {smtp[starttls]}
  }}
  inet_listener submissions {{
    port = {smtp[implicit]}
    ssl = yes
  }}
}}
"""


def give_away(path):
    os.chown(path, OWNER.pw_uid, OWNER.pw_gid)
    return path


def make_folder(path):
    path.mkdir()
    return give_away(path)


class Servers:
    def __init__(self, leaving):
        """`leaving` is an ExitStack, which will stop the servers and remove their files."""
        self.leaving = leaving
        self.home = Path(leaving.enter_context(tempfile.TemporaryDirectory(prefix="p", dir="/tmp")))
        give_away(self.home)
        self.imap = {tls: self.reserve_port() for tls in ("starttls", "implicit")}
        self.smtp = {tls: self.reserve_port() for tls in ("starttls", "implicit", "none")}
        self.sink = None
        self.numbers = itertools.count()
        leaving.callback(self.stop_sink)

        self.copy_programs()
        self.certificate = self.certify("localhost")
        make_folder(self.home / "mail")
        make_folder(self.home / "sink")
        self.start_dovecot()

    def reserve_port(self):
        """Bound but not listening, so that a server can have it and another test cannot."""
        holder = self.leaving.enter_context(socket.socket())
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        return holder.getsockname()[1]

    def copy_programs(self):
        """Dovecot has two paths compiled in. The copies get others of the same length."""
        moved = {b"/usr/lib/dovecot": bytes(self.home / "l")}
        moved[b"/usr/bin/doveconf"] = bytes(self.home / "dc")
        assert all(len(old) == len(new) for old, new in moved.items())

        def relocate(source, target):
            program = Path(source).read_bytes()
            for old, new in moved.items():
                program = program.replace(old, new)
            Path(target).write_bytes(program)
            os.chmod(target, 0o755)

        usr = Path(os.environ["MAIL_SERVERS"], "usr")
        shutil.copytree(usr / "lib/dovecot", self.home / "l", True, copy_function=relocate)
        for library in [*usr.glob("lib/postfix/*.so"), *usr.parent.glob("**/*-linux-*/*.so*")]:
            relocate(library, self.home / "l" / library.name)
        relocate(usr / "bin/doveconf", self.home / "dc")
        relocate(usr / "sbin/dovecot", self.home / "dovecot")
        relocate(usr / "sbin/smtp-sink", self.home / "smtp-sink")
        for folder, _, _ in os.walk(self.home):
            give_away(folder)

    def certify(self, name):
        certificate, key = self.home / f"{name}.pem", self.home / f"{name}.key"
        command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        subject = ["-subj", f"/CN={name}", "-addext", f"subjectAltName=DNS:{name}"]
        files = ["-out", certificate, "-keyout", key]
        subprocess.run(command.split() + subject + files, check=True, capture_output=True)
        give_away(key)
        return give_away(certificate)

    def start(self, port, program, *arguments):
        identity = {"user": OWNER.pw_uid, "group": OWNER.pw_gid} if os.getuid() == 0 else {}
        server = subprocess.Popen(
            ["setpriv", "--pdeathsig", "TERM", self.home / program, *arguments],
            env={"PATH": "/usr/bin:/bin", "LD_LIBRARY_PATH": str(self.home / "l")},
            cwd=self.home,
            **identity,
        )
        while server.poll() is None:
            with socket.socket() as caller:
                if caller.connect_ex(("127.0.0.1", port)) == 0:
                    return server
            time.sleep(0.01)
        raise RuntimeError(f"{program} exited with {server.returncode}")

    def start_dovecot(self):
        conf = self.home / "dovecot.conf"
        conf.write_text(
            DOVECOT_CONF.format(
                home=self.home,
                user=OWNER.pw_name,
                group=grp.getgrgid(OWNER.pw_gid).gr_name,
                uid=OWNER.pw_uid,
                gid=OWNER.pw_gid,
                password=base64.b64encode(PASSWORD.encode()).decode(),
                token=TOKEN,
                imap=self.imap,
                smtp=self.smtp,
                relay=self.smtp["none"],
            )
        )
        dovecot = self.start(self.imap["starttls"], "dovecot", "-F", "-c", give_away(conf))
        self.leaving.callback(dovecot.wait)
        self.leaving.callback(dovecot.terminate)

    def start_sink(self, *options):
        """Replaces the SMTP server with one that behaves as these options of smtp-sink say."""
        self.stop_sink()
        port = self.smtp["none"]
        dump = ["-d", f"{self.home}/sink/m."]
        self.sink = self.start(port, "smtp-sink", *dump, *options, f"127.0.0.1:{port}", "10")

    def stop_sink(self):
        """Its files go too, for it may be stopped before it removes that of a refused letter."""
        if self.sink:
            self.sink.terminate()
            self.sink.wait()
            self.arrivals()
        self.sink = None

    def arrivals(self):
        """Takes what has arrived by SMTP. X-Mail-Args and X-Rcpt-Args tell its envelope."""
        letters = []
        for path in sorted((self.home / "sink").iterdir(), key=os.path.getmtime):
            letters.append(email.message_from_bytes(path.read_bytes(), policy=email.policy.default))
            path.unlink()
        return letters

    def new_mailbox(self):
        return Mailbox(self.home / "mail" / f"user{next(self.numbers)}")


class Mailbox:
    """A user's Maildir, seen from behind the server. Folders are named as IMAP spells them."""

    def __init__(self, path):
        self.path = path
        self.user = path.name
        self.numbers = itertools.count(1_000_000_000)
        self.make("INBOX")

    def folder(self, name):
        return self.path if name == "INBOX" else self.path / f".{name}"

    def make(self, name):
        for part in ("", "tmp", "new", "cur"):
            make_folder(self.folder(name) / part)

    def put(self, mail, folder="INBOX"):
        path = self.folder(folder) / "new" / f"{next(self.numbers)}.test"
        path.write_bytes(mail)
        give_away(path)

    def files(self, folder="INBOX"):
        paths = [path for part in ("new", "cur") for path in self.folder(folder).glob(f"{part}/*")]
        return sorted(paths, key=lambda path: path.name)

    def mails(self, folder="INBOX"):
        return [path.read_bytes() for path in self.files(folder)]

    def flags(self, folder="INBOX"):
        return "".join(path.name.partition(":2,")[2] for path in self.files(folder))

    def renumber(self, validity):
        """As after a restore: the mails of INBOX are numbered again from 1."""
        for index in self.path.glob("dovecot*"):
            index.unlink()
        uids = self.path / "dovecot-uidlist"
        uids.write_text(f"3 V{validity} N1\n")
        give_away(uids)


class Line:
    """Carries one connection to a port, counts its bytes, and may break after so many."""

    def __init__(self, port, breaks_after=float("inf")):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.carried = 0
        threading.Thread(target=self.carry, args=(port, breaks_after), daemon=True).start()

    def carry(self, port, breaks_after):
        with self.listener, self.listener.accept()[0] as client:
            with socket.create_connection(("127.0.0.1", port)) as server:
                with contextlib.suppress(ConnectionError):
                    while self.carried < breaks_after and self.pass_on(client, server):
                        pass

    def pass_on(self, client, server):
        source = select.select([client, server], [], [])[0][0]
        chunk = source.recv(4096)
        (client if source is server else server).sendall(chunk)
        self.carried += len(chunk)
        return chunk
