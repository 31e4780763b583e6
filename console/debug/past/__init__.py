"""The history of a run, and running it again to answer questions about it."""
