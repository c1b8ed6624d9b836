"""A sweep over a test's parameters, of which CI runs only some."""

import pytest


def sweep(values, *sampled):
    """For `parametrize`. Those that are not `sampled` run only with --whole."""
    return [pytest.param(each, marks=[] if each in sampled else pytest.mark.whole) for each in values]
