"""Standing between a program and some of its built-ins, at no cost to the others."""

import functools
from collections.abc import Callable, Collection

from console.api.call import BUILTINS, Call
from console.lua.vm.native import Builtin

# Given the built-in's name, and the function that it must call.
Interceptor = Callable[[str, Callable[[Call], None], Call], None]


def intercept(call: Call, names: Collection[str], interceptor: Interceptor | None) -> None:
    """None puts the built-ins back."""
    for number, name in enumerate(call.vm.program.natives):
        if name in names:
            own = call.builtins[number] = BUILTINS[name]
            if interceptor is not None:
                function = functools.partial(interceptor, name, own.function)
                call.builtins[number] = Builtin(function, own.cost, own.hidden)
