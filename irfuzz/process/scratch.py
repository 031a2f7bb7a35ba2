"""Running a program in a folder that looks like the current one, and is thrown away with what the program writes.

It is no sandbox: an absolute path, or a link to what is already there, still leads out of it.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from irfuzz.process.isolation import Output, run_program
from irfuzz.process.watch import Death, Limits

_MOST_LINKS = 1000  # a larger folder shows only what the command mentions
_SCRIPT_BYTES = 1 << 16
_UPWARDS = re.compile(r"\.\.(?:/\.\.)*")
_STRING = re.compile(r'"([^"\n]*)"')


def run_in_scratch(command: Sequence[str], text: str, limits: Limits, env: Mapping[str, str]) -> Output | Death:
    with scratch_folder(command, text) as folder:
        result = run_program(command, text.encode(), limits, {**env, "PWD": folder}, folder)
    return replace(result, log=result.log.replace(folder.removesuffix(str(Path.cwd())), ""))


@contextmanager
def scratch_folder(command: Sequence[str], text: str | None) -> Iterator[str]:
    """`text` is the input, and is not trusted: a file that only it names is out of sight. If None, it may name any."""
    here, mentioned = Path.cwd(), _words_and_scripts(command)
    hidden = _possible_names(text or "")
    levels = max((run.count("..") for run in _UPWARDS.findall(mentioned)), default=0)
    with TemporaryDirectory(prefix="irfuzz-", ignore_cleanup_errors=True) as name:
        root = os.path.realpath(name)
        os.makedirs(f"{root}{here}", exist_ok=True)
        for folder in (here, *here.parents[:levels]):
            entries = os.listdir(folder) if os.access(folder, os.R_OK) else []
            shows_all = text is not None and len(entries) <= _MOST_LINKS
            for entry in entries:
                if (shows_all and entry not in hidden) or entry in mentioned:
                    with suppress(FileExistsError):  # the folder on the way down
                        os.symlink(folder / entry, f"{root}{folder}/{entry}")
        yield f"{root}{here}"


def may_name_a_file(text: str) -> bool:
    return not _possible_names(text).isdisjoint(["..", *(os.listdir() if os.access(".", os.R_OK) else [])])


def _possible_names(text: str) -> set[str]:
    return {part for string in set(_STRING.findall(text)) for part in string.split("/")}


def _words_and_scripts(command: Sequence[str]) -> str:
    """The command, with the text of the small files that it names."""
    texts = list(command)
    for word in {word for argument in command for word in argument.split()}:
        with suppress(OSError, ValueError):
            if os.path.isfile(word) and os.path.getsize(word) < _SCRIPT_BYTES:
                texts.append(Path(word).read_text("utf-8"))
    return "\n".join(texts)
