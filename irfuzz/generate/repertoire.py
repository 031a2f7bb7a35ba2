"""From a strategy's weights, by name or by group, to the operations and statements that they stand for."""

from collections import Counter
from functools import lru_cache, partial
from typing import get_args

from irfuzz.generate.expressions.idioms import IDIOMS
from irfuzz.generate.expressions.patterns import compile_pattern
from irfuzz.generate.expressions.table import PLAIN_OPERATIONS
from irfuzz.generate.generator import TABLE, Operation, Repertoire
from irfuzz.generate.sorts import Sort, sort_of
from irfuzz.generate.statements.table import STATEMENTS
from irfuzz.generate.strategy import Strategy, by_weight

OPERATIONS = PLAIN_OPERATIONS | {name: compile_pattern(name, text) for name, text in IDIOMS.items()}


@lru_cache(256)
def repertoire_of(strategy: Strategy) -> Repertoire:
    operations = {sort: _operations(strategy, sort) for sort in get_args(Sort)}
    useful = [(type, 1.0) for type in strategy.type_table if operations[sort_of(type)]]
    statements = [(STATEMENTS[name], weight) for name, weight in strategy.statements.items()]
    return Repertoire(strategy, by_weight(useful, 256) or strategy.type_table, operations, by_weight(statements, TABLE))


def can_make(strategy: Strategy, sort: Sort, operation: Operation) -> bool:
    return sort in operation.sorts and operation.since <= strategy.release and all(map(strategy.has, operation.needs))


def _operations(strategy: Strategy, sort: Sort) -> list[Operation]:
    """A group's weight is shared by those of its members that have none of their own."""
    is_usable = partial(can_make, strategy, sort)
    weights, usable = strategy.operations, list(filter(is_usable, OPERATIONS.values()))
    sharing = Counter(each.group for each in usable if each.name not in weights)
    weighted = [
        (each, weights[each.name] if each.name in weights else weights.get(each.group, 0) / sharing[each.group])
        for each in usable
    ] + [(compile_pattern(text, text), weight) for text, weight in strategy.patterns.items()]
    return by_weight([(each, weight * each.sorts[sort]) for each, weight in weighted if is_usable(each)], TABLE)
