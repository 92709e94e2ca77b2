"""The peers behind the same three interfaces as nlpkit: `peers.py NAME lines` and `peers.py NAME serve PORT`."""

import contextlib
import io
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

Peer = Callable[[str], object]


def alice_folder() -> Path:
    import aiml

    return Path(aiml.__file__).parent / "botdata" / "alice"


def load_spacy() -> Peer:
    import spacy

    nlp = spacy.load(os.environ.get("SPACY_MODEL", "en_core_web_sm"))
    return lambda text: nlp(text).to_json()


def load_python_aiml() -> Peer:
    import aiml

    kernel = aiml.Kernel()
    kernel.verbose(False)
    with contextlib.redirect_stderr(io.StringIO()):
        kernel.learn(str(alice_folder() / "*.aiml"))
    return kernel.respond


PEERS = {"spaCy": load_spacy, "python-aiml": load_python_aiml}


def serve(peer: Peer, port: int) -> None:
    import fastapi
    import uvicorn

    app = fastapi.FastAPI()
    app.get("/health")(lambda: "ok")

    @app.post("/")
    async def answer(request: fastapi.Request) -> fastapi.Response:
        return fastapi.responses.JSONResponse(peer((await request.json())["text"]))

    uvicorn.run(app, port=port, log_level="warning")


if __name__ == "__main__":
    chosen = PEERS[sys.argv[1]]()
    if sys.argv[2] == "serve":
        serve(chosen, int(sys.argv[3]))
    else:
        for line in sys.stdin:
            print(json.dumps(chosen(line.rstrip("\n"))))
