"""The debugger, the profiler and rewind. It draws nothing, and needs no window."""
