"""Modules, and the functions and variables in them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeVar, cast

from irfuzz.ir import debug, lifetime
from irfuzz.ir.block import Block
from irfuzz.ir.constants import Constant
from irfuzz.ir.dominance import reverse_postorder
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.intrinsics import INTRINSICS, intrinsic_named
from irfuzz.ir.layout import DataLayout, data_layout
from irfuzz.ir.metadata import MDNode
from irfuzz.ir.types import PTR, VOID, FunctionType, StructType, Type
from irfuzz.ir.values import Attributes, User, Value

_INTERPOSABLE = frozenset({"weak", "linkonce", "common", "extern_weak"})


class GlobalValue(Constant):
    """A symbol. Unlike other constants it can change, and its operands are ordinary uses.

    `linkage` is "" for external. `qualifiers` holds the other words before its type, as written (`dso_local`,
    `unnamed_addr`, `thread_local`), and `trailers` the clauses after it (`section ".x"`, `comdat($f)`).
    """

    __slots__ = ("align", "linkage", "metadata", "parent", "qualifiers", "trailers")

    def __init__(self, name: str, operands: tuple[Value, ...] = (), linkage: str = "") -> None:
        Constant.__init__(self, PTR, operands)
        self._users = {}
        self.name = name
        self.linkage = linkage
        self.qualifiers: tuple[str, ...] = ()
        self.trailers: tuple[str, ...] = ()
        self.align: int | None = None
        self.metadata: list[tuple[str, MDNode]] = []
        self.parent: Module | None = None
        lifetime.note_created(self)

    @property
    def module(self) -> Module:
        if self.parent is None:
            raise ValueError(f"{self.describe()} is in no module")
        return self.parent

    @property
    def is_linked(self) -> bool:
        return self.parent is not None

    @property
    def is_local(self) -> bool:
        """Whether only this module can name it."""
        return self.linkage in ("internal", "private")

    @property
    def is_interposable(self) -> bool:
        """Whether the linker may put another definition in its place."""
        return self.linkage in _INTERPOSABLE

    def replace_uses_of_with(self, old: Value, new: Value) -> None:
        User.replace_uses_of_with(self, old, new)

    def rename(self, name: str) -> None:
        module = self.module
        if name != self.name and name in module.symbols:
            raise ValueError(f"the module already has @{name}")
        module.symbols = {name if symbol is self else key: symbol for key, symbol in module.symbols.items()}
        self.name = name

    def erase(self) -> None:
        self.drop_operands()
        if users := _live_users(self):
            lifetime.refuse_dangling(self, users)
        if self.parent is not None:
            del self.parent.symbols[self.name]
        debug.forget(self)
        lifetime.destroy(self)

    def describe(self) -> str:
        return f"@{self.name}"


def _live_users(value: Value) -> list[User]:
    """The instructions and symbols that use a value, directly or through constants."""
    found: list[User] = []
    for user in value.users:
        is_intermediate = isinstance(user, Constant) and not isinstance(user, GlobalValue)
        found += _live_users(user) if is_intermediate else [user]
    return found


class GlobalVariable(GlobalValue):
    __slots__ = ("attributes", "is_constant", "value_type")

    def __init__(
        self,
        name: str,
        value_type: Type,
        initializer: Constant | None = None,
        is_constant: bool = False,
        linkage: str = "",
    ) -> None:
        super().__init__(name, () if initializer is None else (initializer,), linkage)
        self.value_type = value_type
        self.is_constant = is_constant
        self.attributes: Attributes = {}

    @property
    def initializer(self) -> Constant | None:
        return cast(Constant, self.operands[0]) if self.operands else None

    @initializer.setter
    def initializer(self, initializer: Constant | None) -> None:
        self.set_operands(() if initializer is None else (initializer,))


class GlobalAlias(GlobalValue):
    """`kind` is "alias" or "ifunc"; its one operand is the aliasee or resolver."""

    __slots__ = ("kind", "value_type")

    def __init__(self, name: str, value_type: Type, aliasee: Value, kind: str = "alias", linkage: str = "") -> None:
        super().__init__(name, (aliasee,), linkage)
        self.value_type = value_type
        self.kind = kind


class Argument(Value):
    __slots__ = ("attributes", "index", "parent")

    def __init__(self, type: Type, name: str, parent: Function, index: int) -> None:
        Value.__init__(self, type, name)
        self.parent = parent
        self.index = index
        self.attributes: Attributes = {}


class Function(GlobalValue):
    """A definition, or with no blocks a declaration. Its one operand, if it has any, is its personality."""

    __slots__ = ("_blocks", "args", "attributes", "convention", "intrinsic", "return_attributes", "signature")

    def __init__(self, name: str, signature: FunctionType, arg_names: Iterable[str] = (), linkage: str = "") -> None:
        super().__init__(name, (), linkage)
        self.signature = signature
        names = iter(arg_names)
        self.args = [Argument(type, next(names, ""), self, i) for i, type in enumerate(signature.params)]
        self.attributes: Attributes = {}
        self.return_attributes: Attributes = {}
        self.convention = ""
        self.intrinsic = intrinsic_named(name) if name.startswith("llvm.") else None
        self._blocks: list[Block] = []

    @property
    def return_type(self) -> Type:
        return self.signature.result

    @property
    def is_declaration(self) -> bool:
        return not self._blocks

    @property
    def is_lifetime_marker(self) -> bool:
        return self.intrinsic is not None and self.intrinsic.name.startswith("lifetime.")

    @property
    def blocks(self) -> list[Block]:
        """A copy, so the function may change while you walk it."""
        return list(self._blocks)

    @property
    def entry(self) -> Block:
        return self._blocks[0]

    def instructions(self) -> Iterator[Instruction]:
        """Every instruction, block by block. Erasing the current one is safe."""
        for block in self.blocks:
            yield from block

    @property
    def instruction_count(self) -> int:
        count = 0
        for block in self._blocks:
            inst = block.first
            while inst is not None:
                count, inst = count + 1, inst.next
        return count

    def add_block(self, name: str = "", after: Block | None = None) -> Block:
        return self.insert_block(Block(name), after)

    def insert_block(self, block: Block, after: Block | None = None) -> Block:
        if block.parent is not None:
            raise ValueError(f"block {block.describe()} is already in a function; unlink it")
        self._blocks.insert(len(self._blocks) if after is None else self._blocks.index(after) + 1, block)
        block.parent = self
        return block

    def erase_unreachable_blocks(self) -> None:
        """Erase the blocks that no path from the entry reaches, and their entries in phis."""
        reached = set(reverse_postorder(self))
        dead = [block for block in self._blocks if block not in reached]
        self.disconnect(dead)
        for block in dead:
            block.erase()

    def disconnect(self, dead: list[Block]) -> None:
        """Make blocks ready to be erased together: they use nothing, and no other block's phis name them."""
        gone = set(dead)
        for block in dead:
            for successor in block.successors:
                if successor not in gone:
                    successor.remove_predecessor(block)
            block.drop_operands()

    def erase_body(self) -> None:
        """Turn a definition into a declaration."""
        for block in self._blocks:
            block.drop_operands()
        for block in self.blocks:
            block.erase()

    def erase(self) -> None:
        self.erase_body()
        super().erase()


Symbol = TypeVar("Symbol", bound=GlobalValue)


class Module:
    """`symbols` holds every function, variable and alias by name; an unnamed one goes by its number.

    `directives` holds the top-level lines that irfuzz only carries: `source_filename`, `module asm`, comdats.
    """

    def __init__(self) -> None:
        self.symbols: dict[str, GlobalValue] = {}
        self.struct_types: dict[str, StructType] = {}
        self.named_metadata: dict[str, list[MDNode]] = {}
        self.directives: list[str] = []
        self.layout: DataLayout = data_layout("")
        self.triple = ""

    @property
    def functions(self) -> list[Function]:
        return [symbol for symbol in self.symbols.values() if isinstance(symbol, Function)]

    @property
    def definitions(self) -> list[Function]:
        return [function for function in self.functions if not function.is_declaration]

    @property
    def variables(self) -> list[GlobalVariable]:
        return [symbol for symbol in self.symbols.values() if isinstance(symbol, GlobalVariable)]

    def function(self, name: str) -> Function:
        found = self.symbols.get(name)
        if not isinstance(found, Function):
            raise KeyError(f"the module has no function @{name}")
        return found

    def add(self, symbol: Symbol) -> Symbol:
        if self.symbols.setdefault(symbol.name, symbol) is not symbol:
            raise ValueError(f"the module already has {symbol.describe()}")
        symbol.parent = self
        return symbol

    def declare(self, name: str, signature: FunctionType) -> Function:
        """The function of that name, which is declared if the module lacks it."""
        return self.function(name) if name in self.symbols else self.add(Function(name, signature))

    def declare_intrinsic(self, name: str, main: Type = VOID, second: Type = VOID) -> Function:
        """An overload of an intrinsic, such as `declare_intrinsic("smax", I8)`."""
        intrinsic = INTRINSICS[name]
        full_name = intrinsic.full_name(main, second)
        if full_name in self.symbols:
            return self.function(full_name)
        return self.add(Function(full_name, intrinsic.signature(main, second)))

    def __repr__(self) -> str:
        return f"<Module of {len(self.symbols)} symbols>"

    def __str__(self) -> str:
        from irfuzz.ir.printer import to_text

        return to_text(self)
