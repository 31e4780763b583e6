"""The page's runtime: CPython for WASI, with the compiled core linked in, and our bytecode."""
