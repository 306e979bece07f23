"""Messages from players to the site's owner: what one holds, and where they are kept."""
