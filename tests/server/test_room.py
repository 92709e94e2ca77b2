import socket

import pytest

import nlpkit
from nlpkit.dialogue.rooms import Room
from nlpkit.server import room as limits
from nlpkit.server.room import RoomServer


class Client:
    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.lines = self.socket.makefile(encoding="utf-8")

    def send(self, line):
        self.socket.sendall(f"{line}\r\n".encode())
        return self

    def until(self, wanted):
        """The lines up to the first that holds this."""
        seen = []
        for line in self.lines:
            seen.append(line.rstrip("\n"))
            if wanted in line:
                return seen
        raise AssertionError(f"{wanted!r} is not in {seen}")


@pytest.fixture
def open_room():
    servers, clients = [], []

    def open_room(**options):
        servers.append(RoomServer(Room(nlpkit.Bot([]), "Kit"), **options))

        def connect(name=None):
            clients.append(Client(servers[-1].port))
            if name:
                clients[-1].send(f"connect {name}").until("a chatbot")
            return clients[-1]

        return connect

    yield open_room
    for server in servers:
        server.close()
    for client in clients:
        client.lines.close()
        client.socket.close()


def test_say_whisper_and_emote(open_room):
    connect = open_room()
    ann, bob, cy = connect("Ann"), connect("Bob"), connect("Cy")
    assert "56" in ann.send("whisper What is 7 times 8?").until("Kit whispers to Ann")[-1]
    ann.send("wisper my secret").until("mistyped")
    ann.send("whisper bob = psst").send(":waves").send("say Kit, what is 6 times 7?")
    heard = cy.until("42")
    assert heard[:2] == ["* Ann waves", 'Ann says, "Kit, what is 6 times 7?"'] and len(heard) == 3
    assert bob.until("psst")[-1] == 'Ann whispers to Bob, "psst"'
    assert bob.send("who").until("Here")[-1] == "Here: Kit, Ann, Bob, Cy"
    bob.send("quit")
    assert cy.until("left") == ["Bob has left."]


def test_control_characters_are_stripped(open_room):
    connect = open_room()
    ann, bob = connect("Ann"), connect("Bob")
    ann.send("a\x1b[2J\rKit says,\u2028b\u202e\x07\x9b")
    assert bob.until("says") == ['Ann says, "a[2J Kit says, b"']


@pytest.mark.parametrize(
    ("first", "refusal"),
    [("POST / HTTP/1.1", "first line must be"), ("connect ann", "taken"), ("connect visitor:abc", "a name is")],
)
def test_a_bad_first_line_ends_the_connection(open_room, first, refusal):
    connect = open_room()
    connect("Ann")
    client = connect().send(first)
    client.until(refusal)
    assert client.lines.read() == ""


def test_the_token(open_room):
    with pytest.raises(nlpkit.InputError, match="room-token"):
        open_room(host="0.0.0.0")
    connect = open_room(token="room-token")
    connect().send("connect Ann").until("not the room's token")
    connect("Ann room-token").send("who").until("Here: Kit, Ann")


def test_the_limits(open_room, monkeypatch):
    monkeypatch.setattr(limits, "LINES_A_MINUTE", 3)
    monkeypatch.setattr(limits, "MOST_FROM_AN_ADDRESS", 2)
    connect = open_room()
    ann, bob = connect("Ann"), connect("Bob")
    connect().until("too many connections")
    ann.send("x" * 2000).until("at most 1,024 bytes")
    bob.send("who\nwho\nwho\nwho").until("over 3 lines a minute")
