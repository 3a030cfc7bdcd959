"""`pytest --judge` collects each solution as a test. Without the option nothing else is loaded."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--judge", action="store_true", help="judge each solution as a test")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("judge"):
        from judge.pytest_plugin.collecting import Collecting

        config.pluginmanager.register(Collecting(config), "gridjudge-collecting")
