"""People's names to put in place of those in the training text."""

from importlib import import_module
from pathlib import Path

from training.tagger.vectors import Vectors

LOCALES = "en_US en_GB en_IN en_IE en_NZ en_PK es_ES es_MX de_DE fr_FR it_IT pt_BR nl_NL sv_SE pl_PL tr_TR sw yo_NG"
ROMANIZED_LOCALES = "ja_JP zh_CN"
ALSO_WORDS = (
    "Bill Mark Will Sue Pat Rose Jack Bob Rob Ray Frank Grace Hope Joy May June April Dawn Lily Daisy Holly Ivy Ruby "
    "Amber Nick Max Drew Chase Grant Jean Carol Penny Sandy Victor Violet Faith Chuck Don Earl Guy Heather Iris Matt"
)
RARELY_PEOPLE = (
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday January August Christmas France India America Canada "
    "Israel Florida Washington Asia Dallas Atlanta Paris Carolina Phoenix Cleveland Philly Brooklyn Alberta Orlando "
    "Sydney Harvard Stanford German French Danish Roman Nazi Baptist Christian Edit Fox Mart Merry Bale Ave Nike Venus"
)


class Names:
    def __init__(self, corpus: Path, vectors: Vectors) -> None:
        first = [name for file in ("female.txt", "male.txt") for name in (corpus / file).read_text().splitlines()]
        last = []
        for locale in (*LOCALES.split(), *ROMANIZED_LOCALES.split()):
            provider = import_module(f"faker.providers.person.{locale}").Provider
            kind = "romanized_names" if locale in ROMANIZED_LOCALES else "names"
            first += list(getattr(provider, f"first_{kind}"))[:1500]
            last += list(getattr(provider, f"last_{kind}"))[:500]

        def usable(name: str) -> bool:
            is_name = name.lower() not in vectors.ranks or vectors.is_usually_capitalized(name.lower(), margin=1.5)
            return is_name and name.isalpha() and name.istitle() and len(name) > 2 and name not in RARELY_PEOPLE.split()

        self.first = sorted(filter(usable, set(first)))
        self.last = sorted(filter(usable, set(last)))
        common = [name for name in self.first if vectors.ranks.get(name, 1e6) < 40_000]
        self.first += 6 * common + 40 * ALSO_WORDS.split()
