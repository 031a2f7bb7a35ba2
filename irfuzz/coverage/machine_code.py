"""Reading x86-64 code that may have no symbols: its functions, their blocks, and the constants in them."""

from __future__ import annotations

from array import array
from collections.abc import Iterator

import iced_x86 as x86
import numpy as np
from elftools.elf.elffile import ELFFile
from numpy.typing import NDArray

Addresses = NDArray[np.uint32]

_SEARCH_TABLE = bytes((1, 0x1B, 0x03, 0x3B))  # the version and the encodings that every linker writes
_RANGE_IN_ENTRY = 12
_FLOW = x86.FlowControl
_JUMPS = (_FLOW.CONDITIONAL_BRANCH, _FLOW.UNCONDITIONAL_BRANCH)
_GOES_ON = frozenset((_FLOW.NEXT, _FLOW.CALL, _FLOW.INDIRECT_CALL))
_PADDING = (x86.Mnemonic.NOP, x86.Mnemonic.INT3)
_IMMEDIATES = range(x86.OpKind.IMMEDIATE8, x86.OpKind.IMMEDIATE32TO64 + 1)
_TAKE_CONSTANTS = (x86.Mnemonic.MOV, x86.Mnemonic.CMP, x86.Mnemonic.XOR, x86.Mnemonic.PUSH)


def function_bounds(elf: ELFFile) -> Addresses:
    """A row of start and end for each function in `.text`, from the unwind tables, which stripping leaves."""
    header, frames, text = (elf.get_section_by_name(name) for name in (".eh_frame_hdr", ".eh_frame", ".text"))
    if header is None or frames is None or text is None or not header.data().startswith(_SEARCH_TABLE):
        return np.zeros((0, 2), np.uint32)
    starts, entries = np.frombuffer(header.data(), "<i4", offset=12).reshape(-1, 2).T + np.int64(header["sh_addr"])
    at = entries - frames["sh_addr"] + _RANGE_IN_ENTRY
    ends = starts + np.frombuffer(frames.data(), np.uint8)[at[:, None] + np.arange(4)].view("<u4")[:, 0]
    is_code = (starts >= text["sh_addr"]) & (ends <= text["sh_addr"] + text["sh_size"]) & (starts < ends)
    return np.array(np.stack((starts, ends), axis=1)[is_code], np.uint32)


def block_starts(code: bytes, address: int, bounds: Addresses) -> Addresses:
    """Where a function starts, where a jump leads, and what follows a jump or a return, less any padding."""
    starts, inst, goes_on = array("I"), x86.Instruction(), _GOES_ON
    for start, end in bounds.tolist():
        decoder = x86.Decoder(64, code[start - address : end - address], ip=start)
        decode, is_first, found = decoder.decode_out, True, []
        while decoder.can_decode:
            decode(inst)
            if is_first:
                if inst.mnemonic in _PADDING:
                    continue
                found.append(inst.ip)
                is_first = False
            if (flow := inst.flow_control) not in goes_on:
                if inst.is_invalid:  # data, or an extension that the decoder lacks: a breakpoint might corrupt it
                    break
                is_first = True
                if flow in _JUMPS and start <= (target := inst.near_branch_target) < end:
                    found.append(target)
        else:
            starts.extend(found)
    return np.unique(np.frombuffer(starts, np.uint32))


def constants_in(code: bytes) -> Iterator[int]:
    """Those that it loads or compares with, as signed numbers."""
    for inst in x86.Decoder(64, code):
        if inst.mnemonic in _TAKE_CONSTANTS and inst.op_kind(last := inst.op_count - 1) in _IMMEDIATES:
            yield (inst.immediate(last) + 2**63) % 2**64 - 2**63
