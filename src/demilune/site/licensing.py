"""The licences of all that a browser is sent: ours, and those of the works that come with it."""

from pathlib import Path

_SITE = Path(__file__).parent
_RULE = "=" * 78


def licences() -> bytes:
    """Those in built/ are of the libraries in the page's scripts."""
    paths = sorted([*_SITE.glob("licences/*.txt"), *_SITE.glob("built/*.txt")], key=_place)
    parts = (f"{_RULE}\n{path.stem}\n{_RULE}\n\n{path.read_text('utf-8').strip()}\n" for path in paths)
    # With the mark, a browser reads it as UTF-8 whatever the host says.
    return "\n\n".join(parts).encode("utf-8-sig")


def _place(path: Path) -> tuple[bool, str]:
    return path.stem != "Demilune", path.stem.lower()
