"""Scripts that the build runs in other interpreters. None is imported by the rest of GATE-8."""
