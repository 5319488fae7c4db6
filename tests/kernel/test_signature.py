import pytest
from signature import EXPECTED

from hexsolve.kernel import compiled


@pytest.mark.skipif(not compiled(), reason="too slow without the compiled kernel")
@pytest.mark.parametrize("search", EXPECTED)
def test_each_search_takes_the_nodes_that_sign_it(search):
    assert search() == EXPECTED[search]
