"""The rules for one instruction, by its shape: operand types, flags, orderings and attributes."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from irfuzz.ir import calls, control, memory, operations
from irfuzz.ir import types as t
from irfuzz.ir.constants import Constant, ConstantInt, Poison, int_value
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.intrinsics import INTRINSICS
from irfuzz.ir.metadata import MDNode
from irfuzz.ir.module import Function
from irfuzz.ir.opcodes import ATOMIC_OPERATIONS, FCMP_PREDICATES, ICMP_PREDICATES, OPCODES, ORDERINGS, Domain
from irfuzz.ir.values import Attributes, Value
from irfuzz.ir.verifier.rules import fail

_DOMAINS: dict[Domain, type[t.Type]] = {"int": t.IntType, "float": t.FloatType, "pointer": t.PointerType, "any": t.Type}
_DOMAIN_NAMES = {"int": "integers", "float": "floating-point values", "pointer": "pointers", "any": "values"}
_NOT_VALUES = (t.VOID, t.LABEL, t.METADATA)
_OPERAND_COUNTS = {
    **dict.fromkeys(("unary", "cast", "extractvalue", "load", "resume"), 1),
    **dict.fromkeys(("binary", "compare", "extractelement", "shufflevector", "insertvalue", "store", "atomicrmw"), 2),
    **dict.fromkeys(("select", "insertelement", "cmpxchg"), 3),
}
_POINTER_ATTRIBUTES = frozenset(
    {"nonnull", "dereferenceable", "dereferenceable_or_null", "noalias", "captures", "byval", "sret", "align"}
)
_FLOAT_CLASSES = 10
_RANGE = re.compile(r"(i\d+) -?\d+, -?\d+")


def check_instruction(inst: Instruction) -> None:
    opcode = OPCODES.get(inst.opcode)
    if opcode is None:
        fail("opcode", inst.function, f"there is no instruction '{inst.opcode}'")
    if len(inst.operands) != _OPERAND_COUNTS.get(opcode.shape) and not _has_enough_operands(inst, opcode.shape):
        fail("operand-count", inst, f"{inst.opcode} cannot have {len(inst.operands)} operands; were they dropped?")
    for flag in inst.flags:
        if flag not in opcode.flags:
            fail("flag", inst, f"'{flag}' is not a flag of {inst.opcode}")
    if inst.flags and opcode.shape in ("select", "phi", "call") and not _holds_floats(inst.type):
        fail("flag", inst, f"fast-math flags need a floating-point result, not {inst.type}")
    if check := _CHECKS.get(opcode.shape):
        check(inst)
    if "range" in inst.metadata:
        _range_metadata(inst, inst.metadata["range"])


def _has_enough_operands(inst: Instruction, shape: str) -> bool:
    """For the shapes whose operand count varies."""
    count = len(inst.operands)
    if shape in _OPERAND_COUNTS:
        return False
    if shape == "br":
        return count == (3 if isinstance(inst, control.Branch) else 1)
    if isinstance(inst, calls.Call):
        return count == inst.arg_count + sum(size for _, size in inst.bundles) + (3 if inst.opcode == "invoke" else 1)
    return count >= 2 and count % 2 == 0 if shape == "switch" else count > 0 or shape != "getelementptr"


def _holds_floats(type: t.Type) -> bool:
    while isinstance(type, t.ArrayType) or (isinstance(type, t.StructType) and type.fields):
        type = t.member_type(type, 0)
    return isinstance(type.scalar, t.FloatType)


def _has_type(inst: Instruction, value: Value, type: t.Type, role: str) -> None:
    if value.type is not type:
        fail("operand-type", inst, f"{role} of {inst.opcode} must have type {type}, not {value.type}")


def _in_domain(inst: Instruction, type: t.Type, domain: Domain) -> None:
    if not isinstance(type.scalar, _DOMAINS[domain]) or type in _NOT_VALUES:
        fail("operand-type", inst, f"{inst.opcode} needs {_DOMAIN_NAMES[domain]} here, not {type}")


def _is_a(inst: Instruction, value: Value, kind: type[t.Type], role: str) -> None:
    if not isinstance(value.type, kind):
        wanted = {t.IntType: "an integer", t.PointerType: "a pointer", t.VectorType: "a vector"}[kind]
        fail("operand-type", inst, f"{role} of {inst.opcode} must be {wanted}, not {value.type}")


def _sized(inst: Instruction, type: t.Type) -> None:
    if not isinstance(type, t.IntType) and not t.is_sized(type):
        fail("unsized", inst, f"{inst.opcode} needs a type with a size, not {type}")


def _arithmetic(inst: Instruction) -> None:
    for operand in inst.operands:
        if operand.type is not inst.type:
            _has_type(inst, operand, inst.type, "each operand")
    _in_domain(inst, inst.type, OPCODES[inst.opcode].operand)


def _compare(inst: operations.Compare) -> None:
    lhs, rhs = inst.operands
    _has_type(inst, rhs, lhs.type, "the second operand")
    if inst.opcode == "fcmp" or not isinstance(lhs.type.scalar, t.PointerType):
        _in_domain(inst, lhs.type, OPCODES[inst.opcode].operand)
    if inst.predicate not in (ICMP_PREDICATES if inst.opcode == "icmp" else FCMP_PREDICATES):
        fail("predicate", inst, f"'{inst.predicate}' is not a predicate of {inst.opcode}")
    _has_type(inst, inst, lhs.type.with_scalar(t.I1), "the result")


def _cast(inst: Instruction) -> None:
    if problem := cast_problem(inst.opcode, inst.operands[0].type, inst.type):
        fail("cast", inst, problem)


def cast_problem(name: str, old: t.Type, new: t.Type) -> str:
    """Why the cast is invalid, or "" if it is valid."""
    opcode, problem = OPCODES[name], ""
    if name == "bitcast":
        if _bit_pattern(old) is None or _bit_pattern(old) != _bit_pattern(new):
            problem = "" if "x86_amx" in (old.text, new.text) else "the two must be alike in size, or both pointers"
    elif not (isinstance(old.scalar, _DOMAINS[opcode.operand]) and isinstance(new.scalar, _DOMAINS[opcode.result])):
        problem = f"it takes {_DOMAIN_NAMES[opcode.operand]} and gives {_DOMAIN_NAMES[opcode.result]}"
    elif old.with_scalar(new.scalar) is not new:
        problem = "the number of elements must stay the same"
    elif name == "addrspacecast" and old is new:
        problem = "the address space must change"
    elif opcode.resize:
        growth = getattr(new.scalar, "width", 0) - getattr(old.scalar, "width", 0)
        if growth == 0 or (growth > 0) != (opcode.resize == "wider"):
            problem = f"the result must be {opcode.resize}"
    return problem and f"cannot {name} {old} to {new}: {problem}"


def _bit_pattern(type: t.Type) -> tuple[object, ...] | None:
    count, scalable = (type.count, type.scalable) if isinstance(type, t.VectorType) else (1, False)
    if isinstance(type.scalar, t.IntType | t.FloatType):
        return count * type.scalar.width, scalable
    return (count, scalable, type.scalar) if isinstance(type.scalar, t.PointerType) else None


def _select(inst: operations.Select) -> None:
    condition, if_true, if_false = inst.operands
    _has_type(inst, if_true, inst.type, "each choice")
    _has_type(inst, if_false, inst.type, "each choice")
    _in_domain(inst, inst.type, "any")
    if condition.type is not t.I1:
        _has_type(inst, condition, inst.type.with_scalar(t.I1), "the condition")


def _element(inst: operations.ExtractElement | operations.InsertElement) -> None:
    _is_a(inst, inst.vector, t.VectorType, "the first operand")
    _is_a(inst, inst.index, t.IntType, "the index")
    if isinstance(inst, operations.InsertElement):
        _has_type(inst, inst.vector, inst.type, "the vector")
        _has_type(inst, inst.value, inst.type.scalar, "the element")
    else:
        _has_type(inst, inst, inst.vector.type.scalar, "the result")


def _shuffle(inst: operations.ShuffleVector) -> None:
    _is_a(inst, inst.lhs, t.VectorType, "the first operand")
    _has_type(inst, inst.rhs, inst.lhs.type, "the second operand")
    lanes = 2 * t.member_count(inst.lhs.type)
    if any(lane is not None and not 0 <= lane < lanes for lane in inst.mask):
        fail("shuffle-mask", inst, f"each mask element must be poison or less than {lanes}")
    _is_a(inst, inst, t.VectorType, "the result")
    if inst.type.scalar is not inst.lhs.type.scalar or t.member_count(inst.type) != len(inst.mask):
        fail("shuffle-mask", inst, f"this mask and these operands do not give {inst.type}")


def _member(inst: operations.ExtractValue | operations.InsertValue) -> None:
    type = inst.aggregate.type
    for index in inst.indices or (-1,):
        if not (isinstance(type, t.ArrayType | t.StructType) and 0 <= index < t.member_count(type)):
            fail("index", inst, f"{type} has no member {index}")
        type = t.member_type(type, index)
    _has_type(inst, inst.value if isinstance(inst, operations.InsertValue) else inst, type, "the member")


def _phi(inst: control.Phi) -> None:
    _arithmetic(inst)
    if inst.type is t.TOKEN:
        fail("operand-type", inst, "a phi cannot carry a token")


def _ret(inst: control.Return) -> None:
    given, wanted = inst.operands[0].type if inst.operands else t.VOID, inst.function.signature.result
    if given is not wanted:
        fail("return-type", inst, f"{inst.function.describe()} returns {wanted}, not {given}")


def _br(inst: Instruction) -> None:
    if len(inst.operands) == 3:
        _has_type(inst, inst.operands[0], t.I1, "the condition")
    for target in inst.operands[-2:]:
        _has_type(inst, target, t.LABEL, "a destination")


def _switch(inst: control.Switch) -> None:
    _is_a(inst, inst.value, t.IntType, "the value")
    for target in inst.operands[1::2]:
        _has_type(inst, target, t.LABEL, "a destination")
    seen = set()
    for case in inst.operands[2::2]:
        _has_type(inst, case, inst.value.type, "each case")
        if not isinstance(case, ConstantInt):
            fail("switch-case", inst, f"a case must be an integer constant, not {case.describe()}")
        if case in seen:
            fail("switch-case", inst, f"the case {case} appears twice")
        seen.add(case)


def _alignment(inst: memory.Alloca | memory.MemoryAccess) -> None:
    if inst.align is not None and (inst.align.bit_count() != 1 or not 0 < inst.align <= 1 << 32):
        fail("alignment", inst, f"an alignment is a power of two up to 2^32, not {inst.align}")


def _alloca(inst: memory.Alloca) -> None:
    _sized(inst, inst.allocated_type)
    _alignment(inst)
    for count in inst.operands:
        _is_a(inst, count, t.IntType, "the element count")


def _gep(inst: memory.GetElementPtr) -> None:
    _in_domain(inst, inst.pointer.type, "pointer")
    _sized(inst, inst.source_type)
    for operand in inst.operands:
        if isinstance(operand.type, t.VectorType) and operand.type.with_scalar(inst.type.scalar) is not inst.type:
            fail("operand-type", inst, "the vector operands of getelementptr must have one length")
    _has_type(inst, inst, memory.address_type(inst.operands), "the result")
    type = inst.source_type
    for position, index in enumerate(inst.indices):
        _in_domain(inst, index.type, "int")
        if position == 0:
            continue
        if isinstance(type, t.StructType):
            field = int_value(index) if index.type.scalar is t.I32 else None
            if field is None or field >= len(type.fields):
                fail("index", inst, f"an index into {type} must be a constant i32 less than {len(type.fields)}")
            type = type.fields[field]
        elif isinstance(type, t.ArrayType | t.VectorType):
            type = type.element
        else:
            fail("index", inst, f"there is nothing to index in {type}")


_FORBIDDEN_ORDERINGS = {
    "load": ("release", "acq_rel"),
    "store": ("acquire", "acq_rel"),
    "atomicrmw": (None, "unordered"),
    "cmpxchg": (None, "unordered"),
    "fence": (None, "unordered", "monotonic"),
}


def _ordering(inst: memory.MemoryAccess) -> None:
    if inst.ordering in _FORBIDDEN_ORDERINGS[inst.opcode] or inst.ordering not in (None, *ORDERINGS):
        fail("ordering", inst, f"{inst.opcode} cannot have the ordering {inst.ordering}")


def _access(inst: memory.Load | memory.Store | memory.AtomicRMW | memory.CmpXchg) -> None:
    type = inst.type if isinstance(inst, memory.Load) else inst.value.type
    _is_a(inst, inst.pointer, t.PointerType, "the address")
    _sized(inst, type)
    _alignment(inst)
    _ordering(inst)
    if inst.ordering is not None and not isinstance(type.scalar, t.PointerType):
        pattern = _bit_pattern(type)
        if pattern is None or not (isinstance(bits := pattern[0], int) and bits >= 8 and bits.bit_count() == 1):
            fail("atomic-type", inst, f"an atomic access needs a number of 8, 16, 32... bits or a pointer, not {type}")


def _atomic_rmw(inst: memory.AtomicRMW) -> None:
    _access(inst)
    if inst.operation not in ATOMIC_OPERATIONS:
        fail("opcode", inst, f"atomicrmw has no operation '{inst.operation}'")
    _in_domain(inst, inst.value.type, ATOMIC_OPERATIONS[inst.operation])
    _has_type(inst, inst.value, inst.type, "the value")


def _cmpxchg(inst: memory.CmpXchg) -> None:
    _access(inst)
    _has_type(inst, inst.expected, inst.value.type, "the expected value")
    if not isinstance(inst.value.type, t.IntType | t.PointerType):
        fail("atomic-type", inst, f"cmpxchg needs an integer or a pointer, not {inst.value.type}")
    if inst.failure_ordering not in ("monotonic", "acquire", "seq_cst"):
        fail("ordering", inst, f"cmpxchg cannot have the failure ordering {inst.failure_ordering}")


def _call(inst: calls.Call) -> None:
    params, args, callee = inst.signature.params, inst.args, inst.operands[-1]
    _is_a(inst, callee, t.PointerType, "the callee")
    _has_type(inst, inst, inst.signature.result, "the result")
    if len(args) < len(params) or (len(args) > len(params) and not inst.signature.variadic):
        fail("argument-count", inst, f"a call of type {inst.signature} cannot have {len(args)} arguments")
    for arg, param in zip(args, params, strict=False):
        _has_type(inst, arg, param, "this argument")
    if len(inst.param_attributes) != len(args):
        fail("attribute", inst, "a call needs one set of parameter attributes for each argument")
    for value, attributes in zip((inst, *args), (inst.return_attributes, *inst.param_attributes), strict=True):
        if attributes:
            check_attributes(inst, value.type, attributes)
    if isinstance(callee, Function) and callee.intrinsic is not None:
        if inst.signature is not callee.signature:
            fail("intrinsic", inst, f"{callee.describe()} has type {callee.signature}, not {inst.signature}")
        check_intrinsic(inst, callee)
        for arg, letter in zip(args, callee.intrinsic.params, strict=False):
            if letter.endswith("!") and not isinstance(arg, ConstantInt):
                fail("intrinsic", inst, f"{callee.describe()} needs an integer constant, not {arg.describe()}")
        if callee.intrinsic.name == "is.fpclass" and (int_value(args[1]) or 0) >> _FLOAT_CLASSES:
            fail("intrinsic", inst, f"the mask of {callee.describe()} has only {_FLOAT_CLASSES} bits")
        if callee.is_lifetime_marker and len(args) == 1 and not isinstance(args[0], memory.Alloca | Poison):
            fail("intrinsic", inst, f"{callee.describe()} takes only an alloca or poison")


def check_intrinsic(subject: Value, function: Function) -> None:
    intrinsic, signature = function.intrinsic, function.signature
    takes_size = function.is_lifetime_marker and len(signature.params) == 2  # as it did before LLVM 22
    if intrinsic is not None and not takes_size and not _is_overload(intrinsic.name, signature):
        fail("intrinsic", subject, f"llvm.{intrinsic.name} has no overload of type {signature}")


@lru_cache(4096)
def _is_overload(name: str, signature: t.FunctionType) -> bool:
    intrinsic = INTRINSICS[name]
    # The table knows one address space, and LLVM takes any.
    result, *params = [t.PTR if isinstance(x, t.PointerType) else x for x in (signature.result, *signature.params)]
    main, second = intrinsic.overload(t.function_type(result, params, signature.variadic)) or (None, t.VOID)
    return not (
        main is None
        or not isinstance(main.scalar, _DOMAINS[intrinsic.domain])
        or not (second is t.VOID or main.with_scalar(second.scalar) is second or name == "ldexp")
        or not (second is t.VOID or isinstance(second.scalar, t.IntType))
        or (name.startswith("vector.") and not isinstance(main, t.VectorType))
        or (name == "bswap" and getattr(main.scalar, "width", 0) % 16)
        or (name in ("ucmp", "scmp") and second.scalar is t.I1)
    )


def check_attributes(subject: Value, type: t.Type, attributes: Attributes) -> None:
    """The attributes of one parameter or result."""
    for name, argument in attributes.items():
        if name in _POINTER_ATTRIBUTES:
            fits = isinstance(type.scalar, t.PointerType)
        elif name == "range":
            found = _RANGE.fullmatch(str(argument))
            fits = found is not None and found[1] == type.scalar.text
        else:
            fits = name != "nofpclass" or _holds_floats(type)
        if name in ("align", "dereferenceable", "dereferenceable_or_null") and not str(argument).isdecimal():
            fail("attribute", subject, f"the attribute {name} needs a number, not '{argument}'")
        if not fits:
            fail("attribute", subject, f"the attribute {name}{argument and f'({argument})'} does not fit type {type}")


def _range_metadata(inst: Instruction, node: MDNode) -> None:
    bounds = [bound for bound in node.operands if isinstance(bound, Constant) and bound.type is inst.type.scalar]
    if not bounds or len(bounds) % 2 or len(bounds) != len(node.operands) or None in map(int_value, bounds):
        fail("metadata", inst, f"!range needs pairs of integers of type {inst.type.scalar}")
    if not isinstance(inst, memory.Load | calls.Call):
        fail("metadata", inst, "only a load or a call can have !range")


_CHECKS: dict[str, Callable[[Any], None]] = {
    "binary": _arithmetic,
    "unary": _arithmetic,
    "compare": _compare,
    "cast": _cast,
    "select": _select,
    "extractelement": _element,
    "insertelement": _element,
    "shufflevector": _shuffle,
    "extractvalue": _member,
    "insertvalue": _member,
    "phi": _phi,
    "ret": _ret,
    "br": _br,
    "switch": _switch,
    "alloca": _alloca,
    "getelementptr": _gep,
    "load": _access,
    "store": _access,
    "atomicrmw": _atomic_rmw,
    "cmpxchg": _cmpxchg,
    "fence": _ordering,
    "call": _call,
}
