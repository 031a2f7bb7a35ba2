"""Each opcode, described once for the parser, printer, verifier and generator."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Flag, auto
from typing import Literal

OLDEST_RELEASE, LATEST_RELEASE = 14, 22

Domain = Literal["int", "float", "pointer", "any"]


class Effect(Flag):
    NONE = 0
    READS = auto()
    WRITES = auto()
    UNWINDS = auto()
    DIVERGES = auto()  # may never return
    TRAPS = auto()  # is UB on some operands, so it may be deleted but not speculated


FAST_MATH = ("reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn")  # `fast` is all of them
ICMP_PREDICATES = ("eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle")
FCMP_PREDICATES = (  # a predicate's position is a bit set: 1 equal, 2 greater, 4 less, 8 unordered
    *("false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord"),
    *("uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true"),
)
ORDERINGS = ("unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst")
ATOMIC_OPERATIONS: dict[str, Domain] = {
    "xchg": "any",
    **dict.fromkeys(("add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin"), "int"),
    **dict.fromkeys(("uinc_wrap", "udec_wrap", "usub_cond", "usub_sat"), "int"),
    **dict.fromkeys(("fadd", "fsub", "fmax", "fmin", "fmaximum", "fminimum"), "float"),
}


@dataclass(frozen=True, slots=True)
class Opcode:
    """`shape` names the syntax; `flags` maps each flag, in printing order, to the first release that reads it."""

    name: str
    shape: str
    operand: Domain
    result: Domain
    flags: dict[str, int]
    effects: Effect
    commutative: bool
    resize: Literal["wider", "narrower", ""]
    since: int


OPCODES: dict[str, Opcode] = {}


def _describe(
    names: str,
    shape: str = "",
    operand: Domain = "any",
    result: Domain | None = None,
    *,
    flags: dict[str, int] | None = None,
    effects: Effect = Effect.NONE,
    commutative: bool = False,
    resize: Literal["wider", "narrower", ""] = "",
    since: int = OLDEST_RELEASE,
) -> None:
    for name in names.split():
        OPCODES[name] = Opcode(
            name, shape or name, operand, result or operand, flags or {}, effects, commutative, resize, since
        )


_WRAP = {"nuw": OLDEST_RELEASE, "nsw": OLDEST_RELEASE}
_EXACT = {"exact": OLDEST_RELEASE}
_FAST = dict.fromkeys(FAST_MATH, OLDEST_RELEASE)
_MEMORY = Effect.READS | Effect.WRITES | Effect.TRAPS
_ANYTHING = _MEMORY | Effect.UNWINDS | Effect.DIVERGES

_describe("add mul", "binary", "int", flags=_WRAP, commutative=True)
_describe("sub shl", "binary", "int", flags=_WRAP)
_describe("udiv sdiv", "binary", "int", flags=_EXACT, effects=Effect.TRAPS)
_describe("urem srem", "binary", "int", effects=Effect.TRAPS)
_describe("lshr ashr", "binary", "int", flags=_EXACT)
_describe("and xor", "binary", "int", commutative=True)
_describe("or", "binary", "int", flags={"disjoint": 18}, commutative=True)
_describe("fadd fmul", "binary", "float", flags=_FAST, commutative=True)
_describe("fsub fdiv frem", "binary", "float", flags=_FAST)
_describe("fneg", "unary", "float", flags=_FAST)
_describe("freeze", "unary")
_describe("icmp", "compare", "int", flags={"samesign": 20})
_describe("fcmp", "compare", "float", "int", flags=_FAST)
_describe("trunc", "cast", "int", flags={"nuw": 19, "nsw": 19}, resize="narrower")
_describe("zext", "cast", "int", flags={"nneg": 18}, resize="wider")
_describe("sext", "cast", "int", resize="wider")
_describe("fptrunc", "cast", "float", flags=dict.fromkeys(FAST_MATH, 20), resize="narrower")
_describe("fpext", "cast", "float", flags=dict.fromkeys(FAST_MATH, 20), resize="wider")
_describe("fptoui fptosi", "cast", "float", "int")
_describe("uitofp", "cast", "int", "float", flags={"nneg": 19})
_describe("sitofp", "cast", "int", "float")
_describe("ptrtoint", "cast", "pointer", "int")
_describe("ptrtoaddr", "cast", "pointer", "int", since=22)
_describe("inttoptr", "cast", "int", "pointer")
_describe("addrspacecast", "cast", "pointer")
_describe("bitcast", "cast")
_describe("select phi", flags=_FAST)
_describe("extractelement insertelement shufflevector extractvalue insertvalue")
_describe("alloca", flags={"inalloca": OLDEST_RELEASE, "swifterror": OLDEST_RELEASE})
_describe("getelementptr", flags={"inbounds": OLDEST_RELEASE, "nusw": 19, "nuw": 19})
_describe("load", effects=Effect.READS | Effect.TRAPS)
_describe("store", effects=Effect.WRITES | Effect.TRAPS)
_describe("atomicrmw cmpxchg fence", effects=_MEMORY)
_describe("call invoke", "call", flags=_FAST, effects=_ANYTHING)
_describe("ret br switch landingpad")
_describe("unreachable", effects=Effect.TRAPS)
_describe("resume", effects=Effect.UNWINDS)
_describe("va_arg catchpad cleanuppad", "opaque", effects=_ANYTHING)
_describe("indirectbr callbr catchswitch catchret cleanupret", "opaque", effects=_ANYTHING)

TERMINATORS = frozenset(
    {"ret", "br", "switch", "unreachable", "invoke", "resume"}
    | {"indirectbr", "callbr", "catchswitch", "catchret", "cleanupret"}
)
