"""What a server may do, but Dovecot and Postfix do not. Here a script is the server."""

import contextlib
import os
import socket
import ssl
import threading
import unittest
import warnings
from unittest import mock

from office import LATER, NEEDS_HOST, ServedTest

IMAP = {
    "": "* OK ready",
    "CAPABILITY": "* CAPABILITY IMAP4rev1 AUTH=PLAIN SASL-IR MOVE\r\nTAG OK done",
    "AUTHENTICATE PLAIN": "TAG OK welcome",
    "EXAMINE": "TAG OK done",
    "LOGOUT": "TAG OK bye",
}
SMTP = {
    "": "220 ready",
    "EHLO": "250-hello\r\n250 AUTH LOGIN",
    "AUTH GSSAPI": "334 ",
    "AUTH LOGIN": "334 VXNlcm5hbWU6",
    "dW1waXJlQGV4YW1wbGUub3Jn": "334 UGFzc3dvcmQ6",
    "Y29ycmVjdCBob3JzZQ==": "235 welcome",
    "QUIT": "221 bye",
}


class Scripted(ServedTest):
    def play(self, protocol, script, newest=ssl.TLSVersion.TLSv1_3):
        """The office's server answers each line that has one of the script's keys in it."""
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.servers.certificate, self.servers.certificate.with_suffix(".key"))
        tls.set_ciphers("DEFAULT:@SECLEVEL=0")
        with warnings.catch_warnings(action="ignore"):
            tls.minimum_version = tls.maximum_version = newest
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        port = listener.getsockname()[1]
        self.configure(**{protocol: self.imap(port=port, user="umpire@example.org")})

        def serve():
            while True:
                with contextlib.suppress(ssl.SSLError, ConnectionError, StopIteration):
                    with tls.wrap_socket(listener.accept()[0], server_side=True) as client:
                        client.settimeout(2)
                        converse(client)

        def converse(client):
            client.sendall(f"{script['']}\r\n".encode())
            for line in client.makefile():
                answer = next(script[key] for key in script if key and key in line)
                client.sendall(f"{answer}\r\n".replace("TAG", line.split()[0]).encode())

        threading.Thread(target=serve, daemon=True).start()

    def test_a_password_is_used_though_the_server_offers_kerberos_too(self):
        offers = IMAP["CAPABILITY"].replace("MOVE", "MOVE AUTH=GSSAPI AUTH=NTLM")
        self.play("imap", IMAP | {"CAPABILITY": offers})
        self.assertIn("accepts the login", self.courier("check"))
        self.play("smtp", SMTP | {"EHLO": "250-hello\r\n250 AUTH GSSAPI NTLM LOGIN"})
        self.assertIn("accepts the login", self.courier("check"))

    def test_a_server_with_no_sasl_is_given_the_login_command(self):
        offers = "* CAPABILITY IMAP4rev1 MOVE\r\nTAG OK done"
        self.play("imap", IMAP | {"CAPABILITY": offers, " LOGIN ": "TAG OK welcome"})
        self.assertIn("accepts the login", self.courier("check"))

    def test_a_server_that_cannot_move_mail_is_found_out_before_any_is_fetched(self):
        self.play("imap", IMAP | {"CAPABILITY": IMAP["CAPABILITY"].replace("MOVE", "XMOVE")})
        self.courier("check", NEEDS_HOST, "cannot move mail")
        self.courier("fetch", NEEDS_HOST, "cannot move mail")

    def test_a_server_of_imap4rev2_alone_is_not_taken_to_have_no_mail(self):
        self.play("imap", IMAP | {"CAPABILITY": IMAP["CAPABILITY"].replace("rev1", "rev2")})
        self.courier("fetch", NEEDS_HOST, "does not speak IMAP4rev1")

    def test_braces_at_the_end_of_a_status_are_words_and_no_literal(self):
        self.play("imap", IMAP | {"EXAMINE": "* ok noted {500}\r\nTAG OK opened {500}"})
        self.assertIn("accepts the login", self.courier("check"))

    def test_tls_before_1_2_is_refused_even_where_the_system_allows_it(self):
        lax = self.office / "openssl.cnf"
        lax.write_text(
            "openssl_conf=a\n[a]\nssl_conf=b\n[b]\nsystem_default=c\n"
            "[c]\nMinProtocol=TLSv1\nCipherString=DEFAULT:@SECLEVEL=0\n"
        )
        self.enterContext(mock.patch.dict(os.environ, OPENSSL_CONF=str(lax)))
        self.play("imap", IMAP, ssl.TLSVersion.TLSv1_2)
        self.courier("check")
        self.play("imap", IMAP, ssl.TLSVersion.TLSv1_1)
        self.courier("check", NEEDS_HOST, "that kind of TLS")

    def test_a_proxy_in_the_environment_is_not_used(self):
        proxy = f"socks5://127.0.0.1:{self.servers.reserve_port()}"
        self.enterContext(mock.patch.dict(os.environ, all_proxy=proxy, no_proxy="", NO_PROXY=""))
        self.play("imap", IMAP)
        self.courier("check")

    def test_a_login_that_cannot_be_checked_just_now_is_tried_later(self):
        self.play("smtp", SMTP | {"Y29ycmVjdCBob3JzZQ==": "454 4.7.0 Temporary failure"})
        self.courier("check", LATER, "just now")


if __name__ == "__main__":
    unittest.main()
