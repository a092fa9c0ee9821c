"""The web server for the players' phones. It holds no game: pages go out and actions come in."""
