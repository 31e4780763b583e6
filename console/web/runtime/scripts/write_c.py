"""Runs mypyc for a 32-bit Python 3.11, in a folder that holds the source: `write_c.py GROUP ARGS`.

It is a process of its own because mypyc reads the size of a pointer once, when it is imported.
"""

import sys
import sysconfig


def main(group: str, *arguments: str) -> None:
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4
    from mypyc.build import mypyc_build
    from mypyc.options import CompilerOptions, TargetPython

    options = CompilerOptions(group_name=group, target_python=TargetPython((3, 11)))
    mypyc_build(["--config-file=", "--platform=linux", *arguments], options)


if __name__ == "__main__":
    main(*sys.argv[1:])
