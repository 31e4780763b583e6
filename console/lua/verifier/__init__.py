"""Checks on a save state's bytecode and heap, which the VM trusts once they are loaded.

`code` works out what each instruction needs to find in the registers, and proves that the code
before it leaves that there. `heap` and `threads` hold the saved objects and frames to the same.
"""
