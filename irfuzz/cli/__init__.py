"""The `irfuzz` command."""

import atexit
import gc
import os
import signal
import sys


def main() -> None:
    # NumPy's BLAS starts a thread per core on import. irfuzz never calls it, and forks.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # or Python searches all that was imported for garbage, before it ends

    import click

    from irfuzz.cli.app import app
    from irfuzz.cli.options import Exit, warn
    from irfuzz.errors import InputError

    try:
        app(prog_name="irfuzz", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        sys.exit(Exit.BAD_INPUT)
    except click.Abort:
        sys.exit(128 + signal.SIGINT)  # Click's own status would be 1, a finding
    except InputError as error:
        warn(error)
        sys.exit(Exit.BAD_INPUT)
    except Exception:
        import traceback

        # Python's own status would be 1, which says that the pass is at fault.
        print(f"{traceback.format_exc()}irfuzz: that is an internal error of irfuzz.", file=sys.stderr)
        sys.exit(Exit.INCOMPLETE)
    sys.exit(Exit.CLEAN)
