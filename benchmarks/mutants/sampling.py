"""Makes mutants with cosmic-ray's operators, and draws a sample in which each site has the same chance."""

import ast
import difflib
import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from attrs import frozen
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.operators.provider import OperatorProvider

from .scope import Module

# Most of cosmic-ray's other swaps, such as `<<` for `+`, only crash, and so would flatter the tests.
_ARITHMETIC = "Add_Sub Sub_Add Mul_Div Div_Mul FloorDiv_Mul Mod_FloorDiv Pow_Mul BitOr_BitAnd BitAnd_BitOr"
_BOUNDARIES = "Lt_LtE LtE_Lt Gt_GtE GtE_Gt"
_OPPOSITES = "Lt_GtE LtE_Gt Gt_LtE GtE_Lt Eq_NotEq NotEq_Eq Is_IsNot IsNot_Is"
_OPERATORS = {
    name: OperatorProvider()[name]()
    for name in (
        *(f"ReplaceBinaryOperator_{swap}" for swap in _ARITHMETIC.split()),
        *(f"ReplaceComparisonOperator_{swap}" for swap in f"{_BOUNDARIES} {_OPPOSITES}".split()),
        "ReplaceUnaryOperator_Delete_Not",
        "ReplaceUnaryOperator_Delete_USub",
        "AddNot",
        "ReplaceTrueWithFalse",
        "ReplaceFalseWithTrue",
        "ReplaceAndWithOr",
        "ReplaceOrWithAnd",
        "ReplaceBreakWithContinue",
        "ReplaceContinueWithBreak",
        "ExceptionReplacer",
        "NumberReplacer",
        "RemoveDecorator",
        "ZeroIterationForLoop",
    )
}


@frozen
class Mutant:
    """One change to a module. `occurrence` counts the places in the module where `operator` applies."""

    module: Module
    line: int
    column: int
    operator: str
    occurrence: int

    @property
    def name(self) -> str:
        return f"{self.module.path}:{self.line}:{self.column} {self.operator}#{self.occurrence}"

    def text(self) -> str:
        """Return the mutated module."""
        return str(mutate_code(self.module.text, _OPERATORS[self.operator], self.occurrence))

    def parses(self) -> bool:
        """Return whether the mutant is valid Python, which `if not name := value` is not."""
        try:
            ast.parse(self.text())
        except SyntaxError:
            return False
        return True

    def diff(self) -> list[str]:
        """Return the lines that are removed and added, each after its `-` or `+`."""
        lines = difflib.unified_diff(self.module.text.splitlines(), self.text().splitlines(), n=0)
        return [line for line in list(lines)[2:] if line[0] != "@" and line[1:]]


def mutants_of(module: Module) -> Iterator[Mutant]:
    """Yield every mutant of the parts of a module that are in scope."""
    nodes, lines = list(ast_nodes(get_ast(module.text))), module.text.splitlines()
    for name, operator in _OPERATORS.items():
        starts = (start for node in nodes for start, _ in operator.mutation_positions(node))
        for occurrence, (line, column) in enumerate(starts):
            byte = len(lines[line - 1][:column].encode())
            is_decorator = name == "RemoveDecorator"  # whose expression starts after the `@`
            is_marker = lines[line - 1][column:].startswith(("*,", "/,"))  # in a list of parameters
            if not is_marker and not module.leaves_out((line, byte + is_decorator)):
                yield Mutant(module, line, column, name, occurrence)


def sites_of(modules: Iterable[Module]) -> list[list[Mutant]]:
    """Return the mutants of these modules, grouped by the place where they start."""
    sites = defaultdict(list)
    for module in modules:
        for mutant in mutants_of(module):
            sites[module.path, mutant.line, mutant.column].append(mutant)
    return [sites[place] for place in sorted(sites)]


def sample(sites: list[list[Mutant]], seed: int, count: int) -> list[Mutant]:
    """Return one mutant, chosen at random, from each of `count` random sites. Invalid ones are redrawn."""
    chance, left = random.Random(seed), sites
    mutants: list[Mutant] = []
    while drawn := chance.sample(left, min(count - len(mutants), len(left))):
        mutants += filter(Mutant.parses, map(chance.choice, drawn))
        left = [site for site in left if not any(site is each for each in drawn)]
    return mutants


def named(modules: dict[str, Module], name: str) -> list[Mutant]:
    """Return every mutant on the line `FILE:LINE`, or the one that has this `Mutant.name`."""
    place = re.match(r"([^:]+):(\d+)", name)
    if not place or place[1] not in modules:
        return []
    on_line = [mutant for mutant in mutants_of(modules[place[1]]) if mutant.line == int(place[2])]
    return [mutant for mutant in on_line if name in (place[0], mutant.name) and mutant.parses()]
