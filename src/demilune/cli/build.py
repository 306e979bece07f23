"""`demilune build`: the site as plain files."""

from pathlib import Path
from typing import Annotated

import typer

from demilune.cli.serve import Contact, Origin, Prefix, site_settings
from demilune.cli.terminal import counted

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier build.")]


def build(folder: Folder, prefix: Prefix = "", origin: Origin = "", contact: Contact = None) -> None:
    """Write the site as plain files, for a static host."""
    from demilune.site import static_site  # Imported here so that the other commands start quickly.

    settings = site_settings(prefix, origin, contact, offline=True, serverless=True)
    files = static_site.build(folder, settings)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote {counted(len(files), 'file')}, {megabytes:.0f} MB. Serve the folder at {settings.prefix}/")
    if not settings.origin:
        print("With --origin, it would also have a sitemap and link previews.")
