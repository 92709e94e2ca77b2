import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx


def wait_until_healthy(base, process):
    while process.poll() is None:
        try:
            return httpx.get(f"{base}/health", timeout=60)
        except httpx.ConnectError:
            time.sleep(0.1)
    raise AssertionError("the server stopped")


def test_two_workers_share_state_and_lessons(tmp_path):
    (tmp_path / "count.rive").write_text("+ count\n- <add n=1><get n>")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    base = f"http://127.0.0.1:{port}"
    command = [Path(sys.executable).with_name("nlpkit"), "serve", tmp_path, "--workers", "2", "--port", str(port)]

    def say(text):
        return httpx.post(f"{base}/v1/reply", json={"text": text, "user": "ann"}, timeout=60, verify=False).json()

    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            token = next(line for line in process.stdout if "#author=" in line).partition("=")[2].strip()
            wait_until_healthy(base, process)
            lesson = {"said": "hours", "reply": "Nine to five."}
            httpx.post(f"{base}/author/lessons", json=lesson, headers={"Authorization": f"Bearer {token}"}, timeout=60)
            with ThreadPoolExecutor(8) as threads:
                replies = [reply["text"] for reply in threads.map(say, ["count", "hours"] * 30)]
        finally:
            process.terminate()
    assert sorted(map(int, replies[::2])) == list(range(1, 31))
    assert set(replies[1::2]) == {"Nine to five."}
