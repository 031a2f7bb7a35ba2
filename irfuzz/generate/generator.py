"""The state of one function in the making, and the top-down growth of its expressions."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias, TypeVar

from irfuzz import ir
from irfuzz.generate.attributes import value_attributes
from irfuzz.generate.choices import RECORD, SWARM_BYTES
from irfuzz.generate.constants import ConstantChoices, numeric
from irfuzz.generate.sorts import Sort, is_number, sort_of, width_of
from irfuzz.generate.strategy import Strategy
from irfuzz.ir.instruction import NO_FLAGS

Made = TypeVar("Made", bound=ir.Instruction)
Hole: TypeAlias = Callable[["Generator", ir.Type], ir.Value]  # fills one operand
Holes: TypeAlias = tuple[Hole, ...]
Build: TypeAlias = Callable[["Generator", ir.Type, Holes], ir.Value | None]  # None: not possible at that type
Statement: TypeAlias = Callable[["Generator"], None]  # appends instructions or blocks

TABLE = 1 << 12  # entries in a strategy's table of operations or statements
_IN_SIGHT = 24  # how many earlier values of a type a new block can use
_SWARM_SIZES = (2, 3, 3, 4, 4, 5, 6, 8, 12, 16)
_LEAF_BELOW = 60


@dataclass(frozen=True, slots=True)
class Operation:
    """A way to make a value of a wanted type.

    `sorts` scales its weight for each sort of result that it can give. `needs` names what the strategy must have
    for it: "float", "vector" or "pointer".
    """

    name: str
    group: str
    sorts: Mapping[Sort, float]
    build: Build
    holes: Holes
    needs: tuple[str, ...] = ()
    since: int = ir.OLDEST_RELEASE


class Repertoire(NamedTuple):
    """What a strategy draws from, each entry as often as its weight says."""

    strategy: Strategy
    main_types: list[ir.Type]
    operations: dict[Sort, list[Operation]]
    statements: list[Statement]


class Place(NamedTuple):
    """An address that is known to hold a value of `type`."""

    pointer: ir.Value
    type: ir.Type
    align: int


class Scope(NamedTuple):
    """What dominates a point of the function."""

    values: dict[ir.Type, list[ir.Value]]
    pending: list[ir.Value]
    places: list[Place]


@cache
def flag_sets(opcode: str, release: int) -> tuple[frozenset[str], ...]:
    flags = [flag for flag, since in ir.OPCODES[opcode].flags.items() if since <= release]
    if "nnan" not in flags:
        return tuple(frozenset(some) for count in (1, 2) for some in combinations(flags, count)) or (NO_FLAGS,)
    # The other fast-math flags leave the result unspecified, so little can be checked under them.
    exact = [frozenset(some) for count in (1, 1, 2, 3) for some in combinations(("nnan", "ninf", "nsz"), count)]
    return (*exact, *exact, *exact, frozenset({"reassoc", "nsz"}), frozenset(flags))


def without_implied(flags: frozenset[str]) -> frozenset[str]:
    """`inbounds` implies `nusw`, which is then not printed."""
    return flags - {"nusw"} if "inbounds" in flags else flags


@lru_cache(1 << 14)
def _fitting(scalars: tuple[ir.Type, ...], sort: Sort, low: int, high: int) -> tuple[ir.Type, ...]:
    return tuple(t for t in scalars if sort_of(t) == sort and low <= width_of(t) <= high)


class Generator(ConstantChoices):
    """Appends to `block`. Statements ask it for values, and it grows each as a tree, so that none is dead.

    `left` is the number of instructions still to make. `pending` holds results of statements that should reach the
    function's result. `room` says how many bytes lie behind a pointer. `memo` is for statements to keep notes in.
    """

    __slots__ = (
        *("arguments", "bindings", "block", "count", "depth", "flag_from", "focus", "function", "left", "main", "memo"),
        *("miss_from", "module", "nesting", "palette", "pending", "places", "repertoire", "result", "room"),
        *("swarm_size", "takes_arguments", "tame", "trips", "values", "variety"),
    )

    def __init__(self, data: bytes, repertoire: Repertoire, function: ir.Function, block: ir.Block) -> None:
        super().__init__(data)
        self.take(RECORD)  # the header is two records long
        self.strategy = strategy = repertoire.strategy
        self.repertoire, self.function, self.module, self.block = repertoire, function, function.module, block
        byte, types = self.byte, strategy.type_table
        self.main = repertoire.main_types[byte()]
        self.palette = (self.main.scalar, types[byte()].scalar, types[byte()].scalar)
        self.focus = self.main.scalar  # the scalar that comparisons and casts try first
        self.flag_from = 256 - int(strategy.flags * (0, 128, 256, 640)[byte() & 3])
        self.miss_from = 256 - int(strategy.near_misses * 256)
        self.variety = (2, 1, 2, 3, 2, 3, 2, 3)[byte() & 7] * strategy.pressure  # arguments of each type
        self.swarm_size = _SWARM_SIZES[byte() % len(_SWARM_SIZES)]
        self.swarm = memoryview(self.take(SWARM_BYTES)).cast("H")
        self.tame = strategy.tame / (3 if byte() >= 208 else 1)
        self.takes_arguments = True
        self.left = self.count = self.depth = self.nesting = 0
        self.trips = 1  # how often the current block may run
        self.result: ir.Type = ir.VOID
        self.values: dict[ir.Type, list[ir.Value]] = defaultdict(list)
        self.arguments: dict[ir.Type, list[ir.Value]] = defaultdict(list)
        self.pending: list[ir.Value] = []
        self.places: list[Place] = []
        self.room: dict[ir.Value, int] = {}
        self.numbers, self.floats = [], {}
        self.bindings: dict[tuple[str, ir.Type], object] = {}
        self.memo: dict[str, object] = {}

    def emit(self, inst: Made) -> Made:
        """Append an instruction, whose value later expressions may use."""
        self.left -= 1
        self.count += 1
        inst.name = f"v{self.count}"
        self.values[inst.type].append(inst)
        return self.block.append(inst)

    def append(self, inst: Made) -> Made:
        """Append an instruction that has no value, or one that expressions must not use."""
        self.left -= 1
        return self.block.append(self.named(inst))

    def named(self, inst: Made) -> Made:
        if inst.type is not ir.VOID:
            self.count += 1
            inst.name = f"v{self.count}"
        return inst

    def keep(self, value: ir.Value) -> None:
        """Make a statement's result count towards what the function returns."""
        if sort_of(value.type) != "pointer":
            self.pending.append(value)

    def binary(self, opcode: str, lhs: ir.Value, rhs: ir.Value | int, flags: frozenset[str] = NO_FLAGS) -> ir.Value:
        operand = ir.const_int(lhs.type, rhs) if isinstance(rhs, int) else rhs
        return self.emit(ir.BinaryOp(opcode, lhs, operand, flags))

    def new_block(self) -> ir.Block:
        self.count += 1
        return self.function.add_block(f"b{self.count}")

    def symbol_name(self, kind: str) -> str:
        """A name for a global or a helper function."""
        self.count += 1
        return f"{self.function.name}.{kind}{self.count}"

    def scope(self) -> Scope:
        return Scope(self.values, self.pending, self.places)

    def enter(self, block: ir.Block, dominator: Scope) -> None:
        """Go on in another block, with what was in scope at the end of a block that dominates it."""
        self.block = block
        self.values = defaultdict(list, {type: seen[-_IN_SIGHT:] for type, seen in dominator.values.items()})
        self.pending = dominator.pending[-_IN_SIGHT:]
        self.places = dominator.places[-_IN_SIGHT:]

    def flags(self, opcode: str) -> frozenset[str]:
        if self.byte() < self.flag_from:
            return NO_FLAGS
        return self.pick(flag_sets(opcode, self.strategy.release))

    def some_flags(self, opcode: str) -> frozenset[str]:
        return without_implied(self.pick(flag_sets(opcode, self.strategy.release)))

    def scalar(self, sort: Sort, low: int = 1, high: int = 1 << 30) -> ir.Type | None:
        """One of the strategy's scalar types, with a width in a range. Within a function it is mostly the same."""
        fitting = _fitting((self.focus, *self.palette), sort, low, high)
        if fitting:
            how = self.byte()
            return fitting[0 if how < 224 else how % len(fitting)]
        fitting = _fitting(self.strategy.scalars, sort, low, high)
        return fitting[self.swarm[-1] % len(fitting)] if fitting else None

    def any_type(self) -> ir.Type:
        how = self.byte()
        if how < 176:
            return self.main
        return self.main.with_scalar(self.palette[1 + (how & 1)]) if how < 232 else self.main.scalar

    def _swarm_index(self, salt: int) -> int:
        """A place in a weighted table: mostly one of the few that this function favours."""
        how = self.byte()
        if how < 216:
            return self.swarm[how % self.swarm_size] * salt % TABLE
        return (how << 8 | self.byte()) * 97 % TABLE

    def statement(self) -> None:
        byte = self.byte
        self.next_record()
        self.left -= 1  # so that a run of statements ends even if they add nothing
        before = self.left
        self.repertoire.statements[self._swarm_index(1237)](self)
        self.left += self.left < before
        self.byte = byte

    def statements(self, most: int) -> None:
        """Fill a nested block with up to `most` statements."""
        self.nesting += 1
        for _ in range(self.below(most + 1)):
            if self.left > 0:
                self.statement()
        self.nesting -= 1

    def expression(self, type: ir.Type, depth: int = 1) -> ir.Value:
        """A value of any type, at most `depth` operations deep. Once the size is reached it is a leaf."""
        outer, self.depth, start = self.depth, depth, self._position
        made = self.value(type, 1)
        self.depth = outer
        if not outer:  # whatever its shape, so that what follows reads the same bytes
            self._position = start + RECORD * ((1 << depth) - 1)
        return made

    def expression_or_constant(self, type: ir.Type, depth: int) -> ir.Value:
        return self.constant(type) if self.byte() >= 150 else self.expression(type, depth)

    def condition(self) -> ir.Value:
        """An i1 to branch on. It is computed even when the size is reached."""
        spent, self.left = min(self.left - 3, 0), max(self.left, 3)
        made = self.expression(ir.I1, 1 + self.chance(0.4))
        self.left += spent
        return made

    def value(self, type: ir.Type, leaf_below: int = _LEAF_BELOW) -> ir.Value:
        """An operand that is not a constant, unless the arguments have run out."""
        depth = self.depth
        if depth <= 0 or self.left <= 0 or self.byte() < leaf_below:
            return self.leaf(type)
        sort = sort_of(type)
        table = self.repertoire.operations[sort]
        if not table:
            return self.leaf(type)
        byte = self.byte
        self.next_record()
        operation = table[self._swarm_index(2713 if sort == "bool" else 1)]
        self.depth = depth - 1
        made = operation.build(self, type, operation.holes)
        if made is None:
            operation = table[self.below(TABLE)]
            made = operation.build(self, type, operation.holes)
        self.depth, self.byte = depth, byte
        return made or self.leaf(type)

    def constant(self, type: ir.Type) -> ir.Value:
        """A leaf, for a type that has no interesting constants."""
        return numeric(self, type) or self.leaf(type)

    def operand(self, type: ir.Type) -> ir.Value:
        """A value or a constant."""
        return self.constant(type) if self.byte() >= 150 else self.value(type)

    def leaf(self, type: ir.Type) -> ir.Value:
        """A value that exists already, or a new argument."""
        how = self.byte()
        if self.pending and how >= 48:
            for index, value in enumerate(self.pending):
                if value.type is type:
                    return self.pending.pop(index)
        if how >= (96 if type is ir.PTR else 150) and (seen := self.values[type]):
            return seen[-1 - how % len(seen)]
        given = self.arguments[type]
        index = how % self.variety
        if index < len(given):
            return given[index]
        if self.has_room_for_arguments:
            return self.argument(type)
        known = given or self.values[type]
        if known:
            return known[how % len(known)]
        return self._stand_in(type)

    def other_than(self, value: ir.Value) -> ir.Value:
        """A leaf or a constant that differs from `value`, if one can be had."""
        type = value.type
        if (other := self.leaf(type)) is not value:
            return other
        if self.has_room_for_arguments and (type is ir.PTR or type.scalar is ir.I1 or self.byte() >= 128):
            return self.argument(type)
        return self.constant(type)

    @property
    def has_room_for_arguments(self) -> bool:
        return self.takes_arguments and len(self.function.args) < self.strategy.arguments

    def _stand_in(self, type: ir.Type) -> ir.Value:
        if type is ir.PTR and self.takes_arguments:
            return self.argument(type)
        return self.constant(type) if is_number(type) else ir.zero(type)

    def argument(self, type: ir.Type) -> ir.Argument:
        args = self.function.args
        made = ir.Argument(type, f"a{len(args)}", self.function, len(args))
        if self.byte() >= 256 - 256 * self.strategy.attributes:
            made.attributes = value_attributes(self, type, is_parameter=True)
        args.append(made)
        self.arguments[type].append(made)
        return made
