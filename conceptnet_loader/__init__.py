"""ConceptNet and WordNet as one compact file, read in place.

>>> from conceptnet_loader import shipped_graph
>>> shipped_graph().edges("pillow", "AtLocation")[0].end
'bedroom'
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from conceptnet_loader.edge import Edge
from conceptnet_loader.errors import GraphError
from conceptnet_loader.graph import Graph, shipped_graph

if TYPE_CHECKING:
    from conceptnet_loader.builder import build_graph
    from conceptnet_loader.downloading import download
    from conceptnet_loader.readers.detection import read_edges
    from conceptnet_loader.readers.wordnet import read_wordnet

__all__ = ["Edge", "Graph", "GraphError", "build_graph", "download", "read_edges", "read_wordnet", "shipped_graph"]

# Imported on first use, so that a query pays for neither NumPy nor the network modules.
_MODULES = {
    "build_graph": "builder",
    "download": "downloading",
    "read_edges": "readers.detection",
    "read_wordnet": "readers.wordnet",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
