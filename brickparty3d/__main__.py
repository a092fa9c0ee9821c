import os
import sys


def start() -> None:
    """Ctrl+C may come while the program still loads, before click is there to catch it."""
    # NumPy would start a thread for each core, which costs time and serves only large matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from brickparty3d.jobs.garbage import loading_for_good

        with loading_for_good():
            from brickparty3d.cli.main import main
    except KeyboardInterrupt:
        sys.exit("Aborted!")
    main()


if __name__ == "__main__":
    start()
