"""Patterns over instructions, for peepholes. Import it as `from irfuzz.ir import match as m`.

The capitalised names are for Python's `match` statement:

    match inst:
        case m.Add(m.Xor(x, m.AllOnes()), m.Int(1)):
            inst.replace_with(ir.BinaryOp("sub", ir.zero(x.type), x))

A `case` has one operand order and cannot repeat a name. The lower-case functions, like LLVM's PatternMatch.h, build
patterns that try both orders of a commutative operation, and in which a repeated capture means the same value:

    X, Y = m.value(), m.value()
    if found := m.sub(m.add(X, Y), X).match(inst):
        inst.replace_with(found[Y])

Every integer pattern matches a scalar constant and a splat alike.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar, cast

from irfuzz import ir

T = TypeVar("T")

_SWAP_ORDER = str.maketrans("lg", "gl")
_COMMUTATIVE_INTRINSICS = frozenset({"smin", "smax", "umin", "umax", "uadd.sat", "sadd.sat"})
_OPPOSITES = {
    "icmp": {"eq": "ne", "ult": "uge", "ule": "ugt", "slt": "sge", "sle": "sgt"},
    "fcmp": {
        "false": "true",
        "ord": "uno",
        "oeq": "une",
        "one": "ueq",
        "olt": "uge",
        "ole": "ugt",
        "ogt": "ule",
        "oge": "ult",
    },
}
_INVERSES = {opcode: pairs | {b: a for a, b in pairs.items()} for opcode, pairs in _OPPOSITES.items()}


# Each is told of a miss: the pattern and what it was tried on, the part that did not fit, and what that should be.
listeners: list[Callable[[Pattern, ir.Value, ir.Value, object], None]] = []
_steps: list[tuple[bool, ir.Value, object]] = []


def _fits(holds: bool, value: ir.Value, wanted: object) -> bool:
    if listeners:
        _steps.append((holds, value, wanted))
    return holds


def _furthest_misses() -> list[tuple[ir.Value, object]]:
    """Those of the operand orders and alternatives that got furthest. Mending another would undo what fits."""
    misses: dict[int, list[tuple[ir.Value, object]]] = {}
    fitted = 0
    for holds, value, wanted in _steps:
        if not holds:
            misses.setdefault(fitted, []).append((value, wanted))
        fitted = (fitted + 1) * holds
    return misses[max(misses)] if misses else []


def swapped(predicate: str) -> str:
    """The predicate that gives the same result with the operands exchanged."""
    return predicate if predicate == "false" else predicate.translate(_SWAP_ORDER)


def inverse(predicate: str, opcode: str = "icmp") -> str:
    """The predicate that gives the opposite result. `ult` and its kin have another inverse in an `fcmp`."""
    return _INVERSES[opcode][predicate]


def _operation(value: object) -> str | None:
    """Its opcode, or the name of the intrinsic that it calls."""
    if isinstance(value, ir.Call) and value.intrinsic:
        return f"llvm.{value.intrinsic.name}"
    return value.opcode if isinstance(value, ir.Instruction) else None


class _Case(type):
    """Makes `isinstance`, and so `case`, ask the class's `accepts`. Such a class has no instances of its own."""

    accepts: Callable[[Any], bool]

    def __instancecheck__(cls, value: object) -> bool:
        return cls.accepts(value)

    def __call__(cls, *_: object, **__: object) -> Any:
        raise TypeError(f"{cls.__name__} is a pattern for `case`; make instructions with ir.Builder")


class _Operation(metaclass=_Case):
    """Matches the opcode or intrinsic that is its name in lower case. The positions are those of the real class."""

    prefix: ClassVar[str] = ""

    @classmethod
    def accepts(cls, value: object) -> bool:
        return _operation(value) == cls.prefix + cls.__name__.lower()


class _Intrinsic(_Operation, ir.Call):
    """Its one position is the arguments: `case m.SMax([x, y])`."""

    __match_args__ = ("args",)
    prefix = "llvm."


# fmt: off
class Add(_Operation, ir.BinaryOp): ...
class Sub(_Operation, ir.BinaryOp): ...
class Mul(_Operation, ir.BinaryOp): ...
class UDiv(_Operation, ir.BinaryOp): ...
class SDiv(_Operation, ir.BinaryOp): ...
class URem(_Operation, ir.BinaryOp): ...
class SRem(_Operation, ir.BinaryOp): ...
class Shl(_Operation, ir.BinaryOp): ...
class LShr(_Operation, ir.BinaryOp): ...
class AShr(_Operation, ir.BinaryOp): ...
class And(_Operation, ir.BinaryOp): ...
class Or(_Operation, ir.BinaryOp): ...
class Xor(_Operation, ir.BinaryOp): ...
class FAdd(_Operation, ir.BinaryOp): ...
class FSub(_Operation, ir.BinaryOp): ...
class FMul(_Operation, ir.BinaryOp): ...
class FDiv(_Operation, ir.BinaryOp): ...
class Trunc(_Operation, ir.Cast): ...
class ZExt(_Operation, ir.Cast): ...
class SExt(_Operation, ir.Cast): ...
class BitCast(_Operation, ir.Cast): ...
class ICmp(_Operation, ir.Compare): ...
class FCmp(_Operation, ir.Compare): ...
class Select(_Operation, ir.Select): ...
class Freeze(_Operation, ir.UnaryOp): ...
class FNeg(_Operation, ir.UnaryOp): ...
class SMin(_Intrinsic): ...
class SMax(_Intrinsic): ...
class UMin(_Intrinsic): ...
class UMax(_Intrinsic): ...
class Abs(_Intrinsic): ...
# fmt: on


class Int(ir.Constant, metaclass=_Case):
    """An integer constant; its one position is its unsigned value."""

    __match_args__ = ("unsigned_value",)
    unsigned_value: int
    signed_value: int

    @classmethod
    def accepts(cls, value: object) -> bool:
        return isinstance(value, ir.Constant) and value.unsigned_value is not None and cls.admits(cast(Int, value))

    @staticmethod
    def admits(constant: Int) -> bool:
        return True


class Signed(Int):
    """An integer constant; its one position is its signed value."""

    __match_args__ = ("signed_value",)


class AllOnes(Int):
    @staticmethod
    def admits(constant: Int) -> bool:
        return constant.signed_value == -1


class PowerOfTwo(Int):
    @staticmethod
    def admits(constant: Int) -> bool:
        return constant.unsigned_value.bit_count() == 1


class Float(ir.Constant, metaclass=_Case):
    """A half, float or double constant; its one position is its value. `Float(0.0)` matches both zeros."""

    __match_args__ = ("float_value",)
    float_value: float

    @classmethod
    def accepts(cls, value: object) -> bool:
        return isinstance(value, ir.Constant) and value.float_value is not None


@dataclass(frozen=True)
class Match:
    """What the captures of a pattern stood for: `found[X]`."""

    _bound: dict[Capture[Any], ir.Value]

    def __getitem__(self, capture: Capture[T]) -> T:
        return capture.read(self._bound[capture])


class Pattern:
    """`search` yields each way to match a value that agrees with the captures so far."""

    def __init__(self, search: Callable[[ir.Value, Match], Iterator[Match]]) -> None:
        self.search = search

    def match(self, value: ir.Value) -> Match | None:
        found = next(self.search(value, Match({})), None)
        if _steps:
            for miss in _furthest_misses() if found is None else ():
                for listener in listeners:
                    listener(self, value, *miss)
            _steps.clear()
        return found

    def where(self, condition: Callable[[ir.Value], bool]) -> Pattern:
        return Pattern(lambda value, found: self.search(value, found) if condition(value) else iter(()))

    def one_use(self) -> Pattern:
        return self.where(lambda value: value.has_one_use)

    def named(self, capture: Capture[Any]) -> Pattern:
        """Also capture the whole of what this matches."""
        return Pattern(lambda value, found: _search_all((capture, self), (value, value), found))

    def __or__(self, other: Operand) -> Pattern:
        options = self, _pattern(other)
        return Pattern(lambda value, found: (way for option in options for way in option.search(value, found)))


class Capture(Pattern, Generic[T]):
    def __init__(self, kind: type, read: Callable[[Any], T]) -> None:
        def search(value: ir.Value, found: Match) -> Iterator[Match]:
            bound = found._bound.get(self, value)
            if _fits(bound is value, value, bound) and _fits(isinstance(value, kind), value, kind):
                yield Match({**found._bound, self: value})

        super().__init__(search)
        self.read = read


# A number matches that integer, wrapped to the operand's width; a value matches itself.
Operand: TypeAlias = Pattern | ir.Value | int
ANY = Pattern(lambda value, found: iter([found]))


def value() -> Capture[ir.Value]:
    """Captures anything."""
    return Capture(object, lambda captured: captured)


def instruction() -> Capture[ir.Instruction]:
    return Capture(ir.Instruction, lambda captured: captured)


def integer(signed: bool = False) -> Capture[int]:
    """Captures an integer constant, as a number."""
    return Capture(Int, lambda captured: captured.signed_value if signed else captured.unsigned_value)


def op(opcode: str, *operands: Operand, flags: str = "") -> Pattern:
    """An instruction of any opcode, with at least the given flags, such as "nuw nsw"."""
    if opcode not in ir.OPCODES:
        raise ValueError(f"there is no opcode {opcode!r}")
    if unknown := set(flags.split()) - set(ir.OPCODES[opcode].flags):
        raise ValueError(f"{opcode} has no flag {min(unknown)!r}")
    return _instruction(opcode, operands, ir.OPCODES[opcode].commutative, flags)


def intrinsic(name: str, *args: Operand) -> Pattern:
    if name not in ir.INTRINSICS:
        raise ValueError(f"there is no intrinsic {name!r}")
    return _instruction(f"llvm.{name}", args, name in _COMMUTATIVE_INTRINSICS)


def icmp(predicate: str, lhs: Operand, rhs: Operand) -> Pattern:
    """Also matches the swapped form: `icmp("slt", X, Y)` matches `icmp sgt Y, X`."""
    if predicate not in ir.ICMP_PREDICATES:
        raise ValueError(f"icmp has no predicate {predicate!r}")

    def exactly(wanted: str, *operands: Operand) -> Pattern:
        def has_it(inst: ir.Value) -> bool:
            return not isinstance(inst, ir.Compare) or _fits(inst.predicate == wanted, inst, wanted)

        return op("icmp", *operands).where(has_it)

    return exactly(predicate, lhs, rhs) | exactly(swapped(predicate), rhs, lhs)


class _Maker:
    def __init__(self, opcode: str) -> None:
        self.opcode = opcode

    def __call__(self, *operands: Operand, flags: str = "") -> Pattern:
        return op(self.opcode, *operands, flags=flags)


add, sub, mul, udiv, sdiv, urem, srem = map(_Maker, ("add", "sub", "mul", "udiv", "sdiv", "urem", "srem"))
shl, lshr, ashr, and_, or_, xor = map(_Maker, ("shl", "lshr", "ashr", "and", "or", "xor"))
trunc, zext, sext, select, freeze = map(_Maker, ("trunc", "zext", "sext", "select", "freeze"))


def not_(operand: Operand) -> Pattern:
    return xor(operand, -1)


def neg(operand: Operand) -> Pattern:
    return sub(0, operand)


def _pattern(operand: Operand) -> Pattern:
    if isinstance(operand, int):
        return ANY.where(lambda it: _fits(isinstance(it, Int) and it is ir.const_int(it.type, operand), it, operand))
    return operand if isinstance(operand, Pattern) else ANY.where(lambda it: _fits(it is operand, it, operand))


def _instruction(operation: str, operands: Sequence[Operand], commutative: bool, flags: str = "") -> Pattern:
    patterns, required = [_pattern(operand) for operand in operands], frozenset(flags.split())

    def search(inst: ir.Value, found: Match) -> Iterator[Match]:
        is_it = _fits(_operation(inst) == operation, inst, operation)
        if is_it and isinstance(inst, ir.Instruction) and _fits(inst.flags >= required, inst, required):
            values = inst.args if isinstance(inst, ir.Call) else inst.operands
            if len(values) == len(patterns):
                yield from _search_all(patterns, values, found)
                if commutative:
                    yield from _search_all(patterns, values[::-1], found)

    return Pattern(search)


def _search_all(patterns: Sequence[Pattern], values: Sequence[ir.Value], found: Match) -> Iterator[Match]:
    if not patterns:
        yield found
        return
    for way in patterns[0].search(values[0], found):
        yield from _search_all(patterns[1:], values[1:], way)
