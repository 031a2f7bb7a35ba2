"""Each intrinsic that irfuzz knows, described once. Its meaning is in `irfuzz.interpret`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from irfuzz.ir import types
from irfuzz.ir.opcodes import OLDEST_RELEASE, Domain, Effect
from irfuzz.ir.types import FunctionType, Type


@dataclass(frozen=True, slots=True)
class Intrinsic:
    """`result` and `params` are written in these letters:

    T the main type, of `domain`; U a second, integer type; E the element of T; B i1 in the shape of T;
    P a pointer in the name; {T,B} a struct; any other word is a fixed type. A trailing ! marks an immediate.
    The LangRef does not fix the last bits of an `approximate` one's result.
    """

    name: str
    domain: Domain
    result: str
    params: tuple[str, ...]
    effects: Effect
    since: int
    approximate: bool

    def signature(self, main: Type = types.VOID, second: Type = types.VOID) -> FunctionType:
        flag = main.with_scalar(types.I1)
        meaning = {**_FIXED, "T": main, "U": second, "E": main.scalar, "B": flag}
        result = types.struct_type((main, flag)) if self.result == "{T,B}" else meaning[self.result]
        return types.function_type(result, [meaning[letter.rstrip("!")] for letter in self.params])

    def overload(self, signature: FunctionType) -> tuple[Type, Type] | None:
        """The main and second type that give this signature, if any do."""
        letters = [letter.rstrip("!") for letter in (self.result, *self.params)]
        found = dict(zip(letters, (signature.result, *signature.params), strict=False))
        main, second = found.get("T", types.VOID), found.get("U", types.VOID)
        return (main, second) if self.signature(main, second) is signature else None

    def full_name(self, main: Type = types.VOID, second: Type = types.VOID) -> str:
        letters = [letter.rstrip("!") for letter in (self.result.replace("{T,B}", "T"), *self.params)]
        unnamed, suffixes = {"T": main, "U": second}, []
        for letter in letters:
            if letter == "P":
                suffixes.append("p0")
            elif letter in unnamed:
                suffixes.append(_mangle(unnamed.pop(letter)))
        return ".".join(["llvm", self.name, *suffixes])


_FIXED: dict[str, Type] = {"P": types.PTR} | {
    t.text: t for t in (types.VOID, types.I1, types.I8, types.I32, types.I64, types.PTR, types.METADATA)
}


def _mangle(type: Type) -> str:
    if isinstance(type, types.VectorType):
        return f"{'nx' if type.scalable else ''}v{type.count}{_mangle(type.element)}"
    if isinstance(type, types.PointerType):
        return f"p{type.address_space}"
    if isinstance(type, types.FloatType):
        return {"bfloat": "bf16", "ppc_fp128": "ppcf128"}.get(type.text, f"f{type.width}")
    return type.text


INTRINSICS: dict[str, Intrinsic] = {}


def _describe(
    names: str,
    domain: Domain,
    signature: str,
    effects: Effect = Effect.NONE,
    since: int = OLDEST_RELEASE,
    approximate: bool = False,
) -> None:
    result, *params = signature.replace("<-", "").split()
    for name in names.split():
        INTRINSICS[name] = Intrinsic(name, domain, result, tuple(params), effects, since, approximate)


def _each(template: str, words: str) -> str:
    return " ".join(template.format(word) for word in words.split())


_MEMORY = Effect.READS | Effect.WRITES | Effect.TRAPS

_describe("smin smax umin umax", "int", "T <- T T")
_describe(_each("{}.sat", "uadd sadd usub ssub ushl sshl"), "int", "T <- T T")
_describe(_each("{}.with.overflow", "uadd sadd usub ssub umul smul"), "int", "{T,B} <- T T")
_describe("abs ctlz cttz", "int", "T <- T i1!")
_describe("ctpop bswap bitreverse", "int", "T <- T")
_describe("fshl fshr", "int", "T <- T T T")
_describe("ucmp scmp", "int", "U <- T T", since=19)
_describe("expect", "int", "T <- T T")
_describe(_each("vector.reduce.{}", "add mul and or xor smin smax umin umax"), "int", "E <- T")
_describe("fabs sqrt floor ceil trunc rint nearbyint round roundeven", "float", "T <- T")
_describe("sin cos exp exp2 log log2 log10 canonicalize", "float", "T <- T", approximate=True)
_describe("tan", "float", "T <- T", since=19, approximate=True)
_describe("pow", "float", "T <- T T", approximate=True)
_describe("copysign minnum maxnum minimum maximum", "float", "T <- T T")
_describe("minimumnum maximumnum", "float", "T <- T T", since=20)
_describe("fma", "float", "T <- T T T")
_describe("fmuladd", "float", "T <- T T T", approximate=True)
_describe("ldexp", "float", "T <- T U", since=17)
_describe("is.fpclass", "float", "B <- T i32!", since=15)
_describe("fptoui.sat fptosi.sat", "float", "U <- T")
_describe(_each("vector.reduce.{}", "fadd fmul"), "float", "E <- E T")
_describe(_each("vector.reduce.{}", "fmin fmax"), "float", "E <- T")
_describe(_each("vector.reduce.{}", "fminimum fmaximum"), "float", "E <- T", since=17)
_describe("vector.reverse", "any", "T <- T", since=19)
_describe("ptrmask", "pointer", "T <- T U")
_describe("memcpy memmove memcpy.inline", "int", "void <- P P T i1!", _MEMORY)
_describe("memset", "int", "void <- P i8 T i1!", Effect.WRITES | Effect.TRAPS)
_describe("lifetime.start lifetime.end", "any", "void <- P", _MEMORY)  # before 22, an i64 size comes first
_describe("assume", "any", "void <- i1", Effect.WRITES | Effect.TRAPS)
_describe("sideeffect", "any", "void <-", Effect.WRITES)
_describe("donothing", "any", "void <-")
_describe("trap", "any", "void <-", Effect.WRITES | Effect.DIVERGES)
_describe("experimental.noalias.scope.decl", "any", "void <- metadata", Effect.WRITES)


@lru_cache(4096)
def intrinsic_named(function_name: str) -> Intrinsic | None:
    """The intrinsic that a name such as `llvm.smax.v2i8` is an overload of."""
    prefix, *words = function_name.split(".")
    while prefix == "llvm" and words:
        if found := INTRINSICS.get(".".join(words)):
            return found
        if not any(character.isdigit() for character in words.pop()):  # not a type, so another intrinsic
            break
    return None
