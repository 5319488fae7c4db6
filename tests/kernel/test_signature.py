import pytest

from hexsolve.kernel import compiled
from scripts.audit.signature.__main__ import EXPECTED


@pytest.mark.skipif(not compiled(), reason="too slow without the compiled kernel")
@pytest.mark.parametrize("search", EXPECTED)
def test_each_search_takes_the_nodes_that_sign_it(search):
    assert search() == EXPECTED[search]
