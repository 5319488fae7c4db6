import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from hexsolve.cli.main import main

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture
def cli():
    """Run a command in this process. An exception that would be a traceback fails the test."""

    def run(*args, input=None):
        return CliRunner().invoke(main, list(map(str, args)), input=input, catch_exceptions=False)

    return run
