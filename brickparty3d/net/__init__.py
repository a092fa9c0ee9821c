"""The web server for phones. It is given seats, and never reaches a referee."""
