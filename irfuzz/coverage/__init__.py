"""The machine blocks that an unmodified LLVM runs. Each has a breakpoint, which is taken away when it fires.

    with Probe(subject.program) as probe:               # or `Untraceable`
        probe.disarm(probe.run(plain, limits).blocks)   # what is known costs nothing from now on
        blocks = probe.run(text, limits).blocks         # what only `text` reaches, in order

A block's number holds for the same builds of the same binaries, which `probe.parts` lists.
"""

from irfuzz.coverage.probe import Probe, Trace
from irfuzz.process.snapshot import Untraceable

__all__ = ["Probe", "Trace", "Untraceable"]
