"""LLVM's types. All but named structs are uniqued, so compare them with `is`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache


class Type:
    """A type; `text` is its spelling, and `scalar` is its element if it is a vector, else itself."""

    __slots__ = ("scalar", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.scalar: Type = self

    def __repr__(self) -> str:
        return self.text

    def with_scalar(self, scalar: Type) -> Type:
        """The type of the same shape with other elements: `<4 x i8>` with `i1` is `<4 x i1>`."""
        return scalar


class IntType(Type):
    __slots__ = ("mask", "sign_bit", "width")

    def __init__(self, width: int) -> None:
        super().__init__(f"i{width}")
        self.width = width
        self.mask = (1 << width) - 1
        self.sign_bit = 1 << (width - 1)


class FloatType(Type):
    __slots__ = ("fraction_bits", "width")

    def __init__(self, name: str, width: int, fraction_bits: int) -> None:
        super().__init__(name)
        self.width = width
        self.fraction_bits = fraction_bits


class PointerType(Type):
    __slots__ = ("address_space",)

    def __init__(self, address_space: int) -> None:
        super().__init__(f"ptr addrspace({address_space})" if address_space else "ptr")
        self.address_space = address_space


class VectorType(Type):
    __slots__ = ("count", "element", "scalable")

    def __init__(self, element: Type, count: int, scalable: bool) -> None:
        super().__init__(f"<{'vscale x ' if scalable else ''}{count} x {element.text}>")
        self.element = self.scalar = element
        self.count = count
        self.scalable = scalable

    def with_scalar(self, scalar: Type) -> Type:
        return vector_type(scalar, self.count, self.scalable)


class ArrayType(Type):
    __slots__ = ("count", "element")

    def __init__(self, element: Type, count: int) -> None:
        super().__init__(f"[{count} x {element.text}]")
        self.element = element
        self.count = count


class StructType(Type):
    """A literal struct, or a named one. A named struct is opaque until `define` gives it a body."""

    __slots__ = ("fields", "name", "opaque", "packed")

    def __init__(self, text: str, name: str | None = None) -> None:
        super().__init__(text)
        self.name = name
        self.fields: tuple[Type, ...] = ()
        self.packed = False
        self.opaque = True

    def define(self, fields: Iterable[Type], packed: bool = False) -> None:
        self.fields, self.packed, self.opaque = tuple(fields), packed, False


class FunctionType(Type):
    __slots__ = ("params", "result", "variadic")

    def __init__(self, result: Type, params: tuple[Type, ...], variadic: bool) -> None:
        super().__init__(f"{result.text} ({', '.join([p.text for p in params] + ['...'] * variadic)})")
        self.result = result
        self.params = params
        self.variadic = variadic


@cache
def int_type(width: int, /) -> IntType:
    if width < 1:
        raise ValueError(f"an integer type needs at least one bit, not {width}")
    return IntType(width)


@cache
def pointer_type(address_space: int, /) -> PointerType:
    return PointerType(address_space)


@cache
def array_type(element: Type, count: int, /) -> ArrayType:
    return ArrayType(element, count)


@cache
def target_type(text: str, /) -> Type:
    """A type that irfuzz only carries, such as `x86_amx` or `target("spirv.Image")`."""
    return Type(text)


_vector_type = cache(VectorType)
_function_type = cache(FunctionType)


def vector_type(element: Type, count: int, scalable: bool = False) -> VectorType:
    return _vector_type(element, count, scalable)


def function_type(result: Type, params: Iterable[Type], variadic: bool = False) -> FunctionType:
    return _function_type(result, tuple(params), variadic)


def struct_type(fields: Iterable[Type], packed: bool = False) -> StructType:
    return _struct_type(tuple(fields), packed)


@cache
def _struct_type(fields: tuple[Type, ...], packed: bool) -> StructType:
    struct = StructType(struct_body_text(fields, packed))
    struct.define(fields, packed)
    return struct


def struct_body_text(fields: tuple[Type, ...], packed: bool) -> str:
    body = f"{{ {', '.join(field.text for field in fields)} }}" if fields else "{}"
    return f"<{body}>" if packed else body


def member_type(aggregate: Type, index: int) -> Type:
    """The type of one field or element."""
    if isinstance(aggregate, StructType) and 0 <= index < len(aggregate.fields):
        return aggregate.fields[index]
    if isinstance(aggregate, ArrayType | VectorType):
        return aggregate.element
    raise TypeError(f"{aggregate} has no member {index}")


def member_count(aggregate: Type) -> int:
    if isinstance(aggregate, StructType):
        return len(aggregate.fields)
    if isinstance(aggregate, ArrayType | VectorType):
        return aggregate.count
    raise TypeError(f"{aggregate} has no members")


@lru_cache(1 << 14)
def word_count(type: Type) -> int:
    """What it takes to hold a value: a word for each 64 bits of each scalar, and one for each aggregate inside it."""
    if isinstance(type, ArrayType | VectorType):
        return type.count * _words_as_member(type.element)
    if isinstance(type, StructType):
        return sum(map(_words_as_member, type.fields))
    return -(-type.width // 64) if isinstance(type, IntType | FloatType) else 1


def _words_as_member(type: Type) -> int:
    return word_count(type) + isinstance(type, ArrayType | StructType)


@lru_cache(1 << 14)
def is_scalable(type: Type) -> bool:
    """Whether its size depends on vscale."""
    if isinstance(type, StructType):
        return any(map(is_scalable, type.fields))
    return is_scalable(type.element) if isinstance(type, ArrayType) else isinstance(type, VectorType) and type.scalable


def is_sized(type: Type) -> bool:
    pending, seen = [type], set()
    for part in pending:
        if part in (VOID, LABEL, METADATA, TOKEN) or isinstance(part, FunctionType) or getattr(part, "opaque", False):
            return False
        if part not in seen:
            seen.add(part)
            pending += (part.element,) if isinstance(part, ArrayType) else getattr(part, "fields", ())
    return True


VOID, LABEL, METADATA, TOKEN = Type("void"), Type("label"), Type("metadata"), Type("token")
I1, I8, I16, I32, I64 = int_type(1), int_type(8), int_type(16), int_type(32), int_type(64)
PTR = pointer_type(0)
HALF, BFLOAT = FloatType("half", 16, 10), FloatType("bfloat", 16, 7)
FLOAT, DOUBLE = FloatType("float", 32, 23), FloatType("double", 64, 52)
X86_FP80, FP128 = FloatType("x86_fp80", 80, 64), FloatType("fp128", 128, 112)
PPC_FP128 = FloatType("ppc_fp128", 128, 105)
FLOAT_TYPES = {t.text: t for t in (HALF, BFLOAT, FLOAT, DOUBLE, X86_FP80, FP128, PPC_FP128)}
