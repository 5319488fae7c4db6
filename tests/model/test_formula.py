from itertools import combinations, product

import pytest

from hexsolve import BadRequest
from hexsolve.model.formula import FALSE, TRUE, Formula
from hexsolve.model.methods import AUTO, BACKENDS, method_named
from hexsolve.model.solver import Solver
from hexsolve.support.budget import Budget


def pigeons(holes):
    formula = Formula()
    birds = [[formula.variable() for _ in range(holes)] for _ in range(holes + 1)]
    for choices in birds:
        formula.add(choices)
    for hole in zip(*birds, strict=True):
        for a, b in combinations(hole, 2):
            formula.add([-a, -b])
    return formula


def assignments(variables):
    for signs in product((1, -1), repeat=len(variables)):
        yield [sign * variable for sign, variable in zip(signs, variables, strict=True)]


@pytest.mark.parametrize("cap", [1, 3, 9])
def test_a_tally_counts_constants_repeats_and_opposites(cap):
    formula = Formula()
    a, b, c, d = variables = [formula.variable() for _ in range(4)]
    groups = [[a, TRUE], [], [b, -b, FALSE], [a, c], [d]]
    tally = formula.tally(groups, cap)
    assert all(len(set(clause)) == len(clause) for clause in formula.clauses)
    for values in assignments(variables):
        count = sum(literal in (TRUE, *values) for group in groups for literal in group)
        for n, reached in enumerate(tally):
            wrong = -reached if count >= n else reached
            assert Solver(Budget()).solve(formula, *values, wrong) is False
        assert Solver(Budget()).solve(formula, *values)


@pytest.mark.parametrize("count", range(-1, 6))
def test_any_bound_may_be_asked_for(count):
    formula = Formula()
    formula.count_between([[TRUE, FALSE, *(formula.variable() for _ in range(3))]], count, count)
    assert Solver(Budget()).solve(formula) is (1 <= count <= 4)


def test_at_most_one_of_many():
    formula = Formula()
    variables = [formula.variable() for _ in range(15)]
    formula.at_most_one(variables)
    assert all(Solver(Budget()).solve(formula, one) for one in variables)
    assert not any(Solver(Budget()).solve(formula, *two) for two in combinations(variables, 2))


@pytest.mark.parametrize("backend", BACKENDS)
def test_each_back_end_keeps_to_a_budget_and_goes_on(backend):
    assert method_named(backend.upper()).backend == backend
    assert Solver(Budget(steps=500), backend).solve(pigeons(11)) is None
    formula, solver = Formula(), Solver(Budget(), backend)
    a, b = formula.variable(), formula.variable()
    formula.add([a, b])
    assert solver.solve(formula, -a)
    assert formula.value(b)
    formula.add([-b])
    assert (solver.solve(formula, -a), solver.solve(formula)) == (False, True)
    formula.add([])
    assert solver.solve(formula) is False


def test_names_of_solvers():
    assert method_named("auto") == AUTO
    assert method_named("g42").backend == "glucose42"
    for name, reason in [
        ("kissat404", "more clauses"),
        ("lingeling", "cannot stop"),
        ("cryptominisat", "cannot stop"),
        ("z3", "is not a solver"),
        (None, "is not a solver"),
    ]:
        with pytest.raises(BadRequest, match=reason):
            method_named(name)
