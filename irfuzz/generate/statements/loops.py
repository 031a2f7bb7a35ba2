"""Counted loops. The bound is `start + trips * step`, so the counter meets it in `trips` steps even if it wraps."""

from collections.abc import Callable
from typing import NamedTuple

from irfuzz import ir
from irfuzz.generate import constants
from irfuzz.generate.expressions import accesses, addresses
from irfuzz.generate.expressions.results import convert, gather
from irfuzz.generate.generator import Generator, Place, Scope
from irfuzz.generate.sorts import sort_of, width_of
from irfuzz.generate.statements.flow import MAX_NESTING, MAX_TRIPS, accumulate
from irfuzz.ir.match import inverse

_ARRAY_BYTES = 64
_RECURRENCES = ("induction", "reduction", "reduction", "induction", "conditional", "previous", "shift", "any")
_HINTS: tuple[dict[str, int | None], ...] = (
    {"vectorize.width": 2},
    {"vectorize.width": 4},
    {"vectorize.width": 2, "interleave.count": 2},
    {"vectorize.width": 1, "interleave.count": 2},
    {"vectorize.width": 4, "vectorize.predicate.enable": True},
    {"unroll.count": 2},
    {"unroll.count": 3},
    {"distribute.enable": True},
    {"mustprogress": None},
)


class _Count(NamedTuple):
    type: ir.Type
    most: int  # trips
    step: int
    from_zero: bool


class _Loop:
    def __init__(self, g: Generator, count: _Count) -> None:
        self.g, self.count = g, count
        self.tests_first = g.chance(0.3)
        self.exit = ir.Block()
        self.exits: list[tuple[ir.Block, list[ir.Value]]] = []  # each edge out, with the carried values there
        self.dominator: Scope | None = None

    def build(self, body: Callable[[ir.Value], None]) -> None:
        g, count = self.g, self.count
        kinds = [g.pick(_RECURRENCES) for _ in range(g.pick((1, 1, 2, 2, 3, 0)) * g.strategy.pressure)]
        starts = [g.expression_or_constant(self._carried_type(kind), 0) for kind in kinds]
        invariants = [g.expression_or_constant(start.type, 0) for start in starts]
        start, bound = self._ends(starts)
        entry, header, outer_trips = g.block, g.new_block(), g.trips
        g.append(ir.Jump(header))
        g.enter(header, g.scope())
        g.trips *= count.most
        counter = g.emit(ir.Phi(count.type, [(start, entry)]))
        phis = [g.append(ir.Phi(first.type, [(first, entry)])) for first in starts]
        for phi, kind in zip(phis, kinds, strict=True):
            if kind not in ("reduction", "conditional") or g.chance(0.15):
                g.values[phi.type].append(phi)
        if self.tests_first:
            self._leave_unless(self._goes_on(counter, bound), [counter, *phis])
        g.left += 4  # a body is worth having even at the end of the function
        body(counter)
        if g.chance(0.2):
            self._leave_unless(g.condition(), [counter, *phis])
            g.statements(1)
        nexts = [self._next(*each, counter) for each in zip(kinds, phis, invariants, strict=True)]
        flags = g.flags("add") or frozenset(g.pick(((), ("nsw",), ("nuw", "nsw"))) if count.from_zero else ())
        stepped = g.binary("add", counter, count.step, flags - {"nuw"} if count.step < 0 else flags)
        for phi, following in zip([counter, *phis], [stepped, *nexts], strict=True):
            phi.add_incoming(following, g.block)
        self._close(header, stepped, bound, [counter, *phis], [stepped, *nexts])
        g.trips = outer_trips
        self._enter_exit()

    def _carried_type(self, kind: str) -> ir.Type:
        return self.count.type if kind == "induction" and self.g.byte() < 128 else self.g.any_type()

    def _trips(self, starts: list[ir.Value]) -> ir.Value:
        """From 1 to `most`, or from 0 if the loop tests first."""
        g, (type, most, _, _) = self.g, self.count
        how = g.byte()
        if how < 80:
            return ir.const_int(type, most - how % most)
        wanted = g.expression(type, g.below(2))
        if how < 200:
            trips = g.binary("and", wanted, (1 << most.bit_length() - 1) - 1)
        else:
            self._leave_unless(g.append(ir.Compare("ult", wanted, ir.const_int(type, most))), [wanted, *starts])
            trips = wanted
        if self.tests_first:
            return trips
        if how & 1:
            return g.binary("add", trips, 1)
        self._leave_unless(g.append(ir.Compare(g.pick(("ne", "sgt")), trips, ir.zero(type))), [trips, *starts])
        return trips

    def _ends(self, starts: list[ir.Value]) -> tuple[ir.Value, ir.Value]:
        g, (type, _, step, from_zero) = self.g, self.count
        trips = self._trips(starts)
        base = ir.zero(type) if from_zero else g.expression_or_constant(type, 0)
        known_trips, known_base = ir.int_value(trips), ir.int_value(base)
        if known_trips is not None:
            length = known_trips * abs(step)
            far = g.binary("add", base, length) if known_base is None else ir.const_int(type, known_base + length)
        else:
            far = trips if abs(step) == 1 else g.binary("mul", trips, abs(step))
            far = far if known_base == 0 else g.binary("add", far, base)
        return (base, far) if step > 0 else (far, base)

    def _goes_on(self, counter: ir.Value, bound: ir.Value) -> ir.Compare:
        """Any predicate that is false at the bound ends the loop there at the latest."""
        predicate = self.g.pick(("ult", "slt", "ne") if self.count.step > 0 else ("ugt", "sgt", "ne"))
        return self.g.append(ir.Compare(predicate, counter, bound))

    def _branch_out(self, condition: ir.Value, onward: ir.Block, carried: list[ir.Value]) -> ir.Instruction:
        g, targets = self.g, [onward, self.exit]
        if isinstance(condition, ir.Compare) and condition.opcode == "icmp" and not condition._users and g.chance(0.4):
            condition.predicate = inverse(condition.predicate)
            targets.reverse()
        self.exits.append((g.block, carried))
        self.dominator = self.dominator or g.scope()
        return g.append(ir.Branch(condition, *targets))

    def _leave_unless(self, condition: ir.Value, carried: list[ir.Value]) -> None:
        onward = self.g.new_block()
        self._branch_out(condition, onward, carried)
        self.g.enter(onward, self.g.scope())

    def _next(self, kind: str, phi: ir.Phi, invariant: ir.Value, counter: ir.Value) -> ir.Value:
        g, type = self.g, phi.type
        g.next_record()
        g.left = max(g.left, 2)
        if kind == "induction":
            opcode = "fadd" if sort_of(type) == "float" else "add"
            return g.binary(
                opcode, phi, counter if type is counter.type and g.chance(0.2) else invariant, g.flags(opcode)
            )
        if kind == "shift" and sort_of(type) == "int":
            opcode = g.pick(("lshr", "shl", "ashr", "mul"))
            return g.binary(opcode, phi, constants.drawn(g, type, constants.shift_amount), g.flags(opcode))
        if kind == "conditional":
            chosen = g.pick((invariant, convert(g, counter, type) if sort_of(type) == "int" else invariant))
            chosen = accumulate(g, phi, g.expression(type, 1)) if g.chance(0.35) else chosen
            return g.emit(ir.Select(g.condition(), *((chosen, phi) if g.byte() < 128 else (phi, chosen))))
        term = convert(g, counter, type) if g.chance(0.2) else g.expression(type, 1 + (kind == "any"))
        term = gather(g, term, 1)
        return accumulate(g, phi, term) if kind == "reduction" else term

    def _close(
        self, header: ir.Block, stepped: ir.Value, bound: ir.Value, phis: list[ir.Value], nexts: list[ir.Value]
    ) -> None:
        g = self.g
        if self.tests_first:
            latch: ir.Instruction = g.append(ir.Jump(header))
        else:
            carried = [phi if g.byte() >= 216 else following for phi, following in zip(phis, nexts, strict=True)]
            latch = self._branch_out(self._goes_on(stepped, bound), header, carried)
        # A hint to vectorize also lets LLVM reorder floating-point sums, which would be no miscompile.
        if g.chance(g.strategy.hints) and not g.strategy.has("float"):
            latch.metadata["llvm.loop"] = _loop_hints(g.pick(_HINTS))

    def _enter_exit(self) -> None:
        g = self.g
        assert self.dominator is not None
        g.count += 1
        self.exit.name = f"b{g.count}"
        g.enter(g.function.insert_block(self.exit), self.dominator)
        blocks = [block for block, _ in self.exits]
        for index, values in enumerate(zip(*(carried for _, carried in self.exits), strict=True)):
            if index or g.chance(0.3):
                result = g.emit(ir.Phi(values[0].type, zip(values, blocks, strict=True))) if len(blocks) > 1 else None
                g.pending.append(result or values[0])


def _loop_hints(hints: dict[str, int | None]) -> ir.MDNode:
    node = ir.MDNode(distinct=True)
    node.operands.append(node)
    if "vectorize.width" in hints:
        hints = {**hints, "vectorize.enable": True}
    for name, number in hints.items():
        setting = [] if number is None else [ir.const_int(ir.I1 if number is True else ir.I32, int(number))]
        node.operands.append(ir.MDNode([ir.MDString(f"llvm.loop.{name}"), *setting]))
    return node


def _most_trips(g: Generator, type: ir.Type, limit: int) -> int:
    return min(g.pick((4, 8, 8, 16, 2, 5)), limit, MAX_TRIPS // g.trips, (1 << width_of(type) - 1) - 1)


def add_loop(g: Generator) -> None:
    type = g.scalar("int", low=3) or ir.I8
    most = _most_trips(g, type, 16)
    if most >= 2 and g.nesting < MAX_NESTING:
        count = _Count(type, most, g.pick((1, 1, 1, 1, -1, -1, 2, 3, -2, 4)), g.byte() < 140)
        _Loop(g, count).build(lambda counter: g.statements(2))


def add_array_loop(g: Generator) -> None:
    """A loop over the elements of one to three arrays, which may overlap."""
    type = addresses.stored_type(g).scalar
    counter_type = ir.I64 if g.byte() < 150 else g.scalar("int", low=8, high=64) or ir.I64
    most = _most_trips(g, counter_type, _ARRAY_BYTES // addresses.size_of(g, type) - 2)
    if most < 2 or g.nesting >= MAX_NESTING:
        return
    arrays = [addresses.base_pointer(g, (most + 2) * addresses.size_of(g, type)) for _ in range(1 + g.below(3))]

    def body(counter: ir.Value) -> None:
        if counter.type is not ir.I64:
            counter = g.append(ir.Cast(g.pick(("zext", "sext")), counter, ir.I64))
        for number, array in enumerate(arrays):
            index = g.binary("add", counter, 1, g.flags("add")) if g.chance(0.2) else counter
            at = Place(addresses.element(g, type, array, index), type, addresses.aligned(g, type))
            g.places.append(at)
            if number == len(arrays) - 1 and g.chance(0.65):
                g.statements(int(g.chance(0.3)))
                accesses.store(g, at)
            else:
                g.keep(accesses.load(g, at))

    _Loop(g, _Count(counter_type, most, -1 if g.chance(0.15) else 1, True)).build(body)
