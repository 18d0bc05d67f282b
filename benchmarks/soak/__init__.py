"""Many tables on the real process, which is killed again and again while its calls fail.

`python -m benchmarks.soak` prints five counters, and fails unless all are 0 and all that
`coverage` lists has happened. They are kept by `audit` and `rest`, from what people were shown and
what the database file holds.
"""
