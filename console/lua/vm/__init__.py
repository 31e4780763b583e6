"""Running bytecode: the heap, tables, threads and the dispatch loop."""
