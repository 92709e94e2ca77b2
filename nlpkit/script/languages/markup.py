"""The tags that pass through a reply without a warning."""

VOID = frozenset("area br col embed hr img input source track wbr".split())
HTML = VOID | frozenset(
    """a abbr address applet article audio b big blockquote body button caption center cite code dd del details div dl
    dt em figcaption figure font form h1 h2 h3 h4 h5 h6 head html i iframe ins kbd label li mark ol option p param pre q
    s script section select small span strike strong style sub summary sup table tbody td textarea tfoot th thead title
    tr tt u ul video""".split()
)
