"""Whether an external pass gives the same code when it is run again, and when its input has debug info."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from irfuzz import ir
from irfuzz.check.cases import LinkedModule, anonymous_text, link
from irfuzz.check.faults import Fault, death_fault, invalid_fault
from irfuzz.check.oracles import debug_info
from irfuzz.check.subjects.attempts import unsteady
from irfuzz.llvm.tools import Invalid, Result, Tool
from irfuzz.process import Death, Limits, Output

Faults = dict[ir.Function, Fault | None]


class Steadiness:
    """Each check answers for the functions that it could check, with None for those that passed."""

    def __init__(self, tool: Tool, limits: Limits) -> None:
        self.tool, self.limits = tool, limits

    def on_rerun(self, functions: Sequence[ir.Function], times: int) -> Faults:
        faults: Faults = {}
        for batch in link(functions, exact=True):
            first = self._run(batch.module)
            for _ in range(times):
                again = self._run(batch.module)
                if isinstance(first, Output) and isinstance(again, Output) and first.text == again.text:
                    faults = dict.fromkeys(batch.names) | faults
                    continue
                for function, old, new in _pairs(batch, first, again):
                    texts = anonymous_text(old), anonymous_text(new)
                    fault = unsteady("between two runs", *texts) if texts[0] != texts[1] else None
                    faults[function] = faults.get(function) or fault
        return faults

    def with_debug_info(self, functions: Sequence[ir.Function]) -> Faults:
        faults: Faults = {}
        for batch in link(functions, exact=True):
            module, members = ir.clone_module(batch.module), list(batch.names)
            debug_info.strip(module)
            plain = self._run(module)
            debug_info.debugify(*module.definitions)
            for phi in [phi for body in module.definitions for block in body.blocks for phi in block.phis if phi.flags]:
                phi.location = None  # LLVM's parser drops the fast-math flags of a phi that has metadata
            marked = self._run(module)
            if not isinstance(plain, Output) or not isinstance(marked, Death | Invalid):
                faults |= {function: debug_info.same_code(*pair) for function, *pair in _pairs(batch, plain, marked)}
            elif len(members) > 1:
                half = len(members) // 2
                faults |= self.with_debug_info(members[:half]) | self.with_debug_info(members[half:])
            else:
                fault = death_fault(marked) if isinstance(marked, Death) else invalid_fault(marked.complaint)
                faults[members[0]] = debug_info.only_with_debug_info(fault)
        return faults

    def _run(self, module: ir.Module) -> Result:
        text = ir.to_text(module, self.tool.release)
        return self.tool.run(text, self.limits.for_text(len(text)))


def _pairs(batch: LinkedModule, first: Result, second: Result) -> Iterator[tuple[ir.Function, ir.Module, ir.Module]]:
    """Each function, with the code that it became in two outputs."""
    if not (isinstance(first, Output) and isinstance(second, Output)):
        return
    try:
        outputs = ir.parse(first.text), ir.parse(second.text)
    except ir.ParseError:
        return
    for output in outputs:  # a debug record may be all that mentions a global
        debug_info.strip(output)
    for function, name in batch.names.items():
        old, new = (output.symbols.get(name) for output in outputs)
        if isinstance(old, ir.Function) and isinstance(new, ir.Function):
            yield function, ir.extract(old).module, ir.extract(new).module
