import sys


def start() -> None:
    """Ctrl+C may come while the program still loads, before click is there to catch it."""
    try:
        from brickparty3d.cli.main import main
    except KeyboardInterrupt:
        sys.exit("Aborted!")
    main()


if __name__ == "__main__":
    start()
