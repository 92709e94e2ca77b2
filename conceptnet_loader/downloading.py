"""Fetches ConceptNet's published assertions."""

import hashlib
from http.client import HTTPException
from os import PathLike
from pathlib import Path
from urllib.request import urlopen

from conceptnet_loader.errors import GraphError
from conceptnet_loader.layout import replacing
from conceptnet_loader.readers.lines import BLOCK, Progress

URL = "https://s3.amazonaws.com/conceptnet/downloads/2019/edges/conceptnet-assertions-5.7.0.csv.gz"
# As Hugging Face's `datasets` repository records them for this address, in datasets/conceptnet5/dataset_infos.json.
SHA256 = "accd65fe94038584295574ddc26e1500c1919c8c4532bf771811cafd0948af7e"
SIZE = 497_963_447
TIMEOUT_SECONDS = 60


def download(path: str | PathLike[str], url: str = URL, sha256: str = SHA256, progress: Progress | None = None) -> Path:
    """Saves the file only if its checksum is right. A good copy is not fetched again; another file is not replaced."""
    path, sha256 = Path(path), sha256.strip().lower()
    if not url.lower().startswith(("https://", "http://")):
        raise GraphError(f"{url}: expected an address that begins with https:// or http://")
    try:
        if path.exists():
            with path.open("rb") as old:
                if hashlib.file_digest(old, "sha256").hexdigest() != sha256:
                    raise GraphError(f"{path}: another file is there already; move it, or choose another name")
            return path
        with replacing(path) as file, urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            digest = hashlib.sha256()
            while block := response.read(BLOCK):
                file.write(block)
                digest.update(block)
                if progress:
                    progress(file.tell())
            if digest.hexdigest() != sha256:
                raise GraphError(f"{url}: its SHA-256 is {digest.hexdigest()}, not {sha256}; nothing was saved")
    except (OSError, HTTPException, ValueError) as error:
        raise GraphError(f"cannot download {url} to {path}: {error}") from error
    return path
