"""Runs the program under test, which $ROLLMAP names."""

import contextlib
import http.client
import os
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit

ROLLMAP = os.environ["ROLLMAP"]


def command(*words, given=b""):
    return subprocess.run([ROLLMAP, *words], input=given, stdout=subprocess.PIPE, check=True).stdout


class Server:
    def __init__(self, process):
        self.process = process
        self.address = process.stdout.readline().strip()
        self.port = urlsplit(self.address).port

    def processor_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        user, system = fields[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def wait_until_idle(self):
        before = None
        while before != (now := self.processor_seconds()):
            before = now
            time.sleep(0.5)

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def ask(self, path, body=None, **headers):
        """The status and the body."""
        with contextlib.closing(self.connect()) as connection:
            connection.request("GET" if body is None else "POST", path, body,
                               {name.replace("_", "-"): value for name, value in headers.items()})
            response = connection.getresponse()
            return response.status, response.read()

    def upload(self, path, **files):
        parts = [f'--cut\r\nContent-Disposition: form-data; name="{role}"; filename="{role}.yaml"'
                 f"\r\n\r\n{text}\r\n" for role, text in files.items()]
        return self.ask(path, ("".join(parts) + "--cut--\r\n").encode(),
                        Content_Type="multipart/form-data; boundary=cut")


@contextlib.contextmanager
def serve():
    with subprocess.Popen([ROLLMAP, "serve", "--port", "0", "--quiet"], stdout=subprocess.PIPE,
                          text=True) as process:
        try:
            yield Server(process)
        finally:
            process.terminate()
        assert process.wait() == 0
