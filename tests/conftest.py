import gc


def pytest_collection_finish():
    """Spare the collector the libraries and the tests, which it spent an eighth of the run on."""
    gc.freeze()
    gc.set_threshold(20_000)
