"""From what an author types to a target, and from Lua's values to the paths that reach them."""

import re
from collections import deque
from collections.abc import Iterator

from console.cartridge.loaded_cart import LoadedCart
from console.debug.inspector import Child, keyed_children, step_name
from console.debug.regions import Region, read_regions
from console.debug.watching.probes import METATABLE, Key
from console.debug.watching.targets import Identity, Target, TargetError, Variable
from console.debug.watching.top_locals import path_to
from console.errors import CartError, harmless
from console.hardware import memory_map as at
from console.hardware import p8scii
from console.lua.compiler.tokens import KEYWORDS, TOKEN
from console.lua.faults import BYTEWISE
from console.lua.fixed import wrap
from console.lua.values import ONE
from console.lua.vm.core import Vm
from console.machine.compiling import compile_source, parse_source
from console.machine.machine import Machine

_NUMBER = r"(0x[0-9a-f]{1,8}|[0-9]{1,8})"
_RANGE = re.compile(rf"{_NUMBER}(?:\s*\+\s*{_NUMBER})?", re.IGNORECASE)
_NAME = rb"[A-Za-z_\x80-\xff][\w\x80-\xff]*"
_STEP = re.compile(rb"""\.(%s)|\[(-?[0-9]{1,5})\]|\["([^"]*)"\]|\['([^']*)'\]""" % _NAME)
_PATH = re.compile(rb"(%s)((?:%s)*)" % (_NAME, _STEP.pattern))
_FORMS = "an address (0x4300), a range (0x4300+16), a region, a global or a field (hero.hp)"


def is_target(text: str) -> bool:
    """Whether some text has the form of an address or a variable, and not of other Lua."""
    text = text.strip()
    return bool(_RANGE.fullmatch(text) or _PATH.fullmatch(p8scii.encode(text)))


def parse_target(text: str, cart: LoadedCart) -> Target:
    text = text.strip()
    shown = harmless(text[:60])
    if span := _RANGE.fullmatch(text):
        start, size = (int(part, 10 if part.isdigit() else 16) for part in span.groups("1"))
        if not 0 < size <= at.SIZE - start:
            raise TargetError(f"{shown}: is not within RAM, which runs from 0 to 0xffff")
        return Region(text if size == 1 else f"{start:#06x}+{size}", start, size, 0, "u8")
    for region in read_regions(cart.source.code)[0]:
        if region.name == text:
            return region
    if p8scii.strangers(text) or not (found := _PATH.fullmatch(p8scii.encode(text))):
        raise TargetError(f"{shown!r}: is not {_FORMS}")
    path: list[Key] = [found[1]]
    for step in _STEP.finditer(found[2]):
        path.append(wrap(int(step[2]) * ONE) if step[2] else step[step.lastindex or 0])
    _check_spelling(shown, path, cart)
    return Variable(harmless(text), (*_start(found[1], cart), *path[1:]))


def _check_spelling(text: str, path: list[Key], cart: LoadedCart) -> None:
    """Names may come from strings, through split(), and from another cart, through load()."""
    words: set[str] = set()
    for token in TOKEN.finditer(cart.source.code.decode(BYTEWISE)):
        if token.lastgroup in ("name", "string") and token[0] not in KEYWORDS:
            words.update(re.findall(_NAME.decode(), token[0]))
    for key in path:
        if not (isinstance(key, bytes) and re.fullmatch(_NAME, key)):
            continue
        if not {key.decode(BYTEWISE), "load"} & words:
            name = p8scii.printable(key[:60])
            raise TargetError(f"{text}: {cart.path.name} has no region, global or field {name}")


def _start(name: bytes, cart: LoadedCart) -> tuple[Key, ...]:
    local = name.decode(BYTEWISE)
    try:
        main = compile_source(cart.source, limits=False).prototypes[-1]
    except CartError:
        return (name,)
    if all(each.name != local for each in main.locals):  # so a global is spared the parser
        return (name,)
    if path := path_to(local, parse_source(cart.source, limits=False)):
        return path
    shown = p8scii.printable(name[:60])
    raise TargetError(f"{shown}: is a local that no global function leads to")


def path_name(path: tuple[Key, ...]) -> str:
    """As it would be written in Lua. A captured variable goes by its own name."""
    name = ""
    for key in path:
        part = step_name(key)
        if isinstance(key, str) and key != METATABLE:
            name = part
        else:
            name += part if part.startswith("[") or not name else f".{part}"
    return name


def reachable(vm: Vm) -> Iterator[tuple[tuple[Key, ...], int]]:
    """Each value that the globals lead to, by the shortest path to what holds it."""
    waiting: deque[tuple[tuple[Key, ...], int]] = deque([((), vm.globals)])
    met: set[object] = {vm.globals}
    while waiting:
        path, owner = waiting.popleft()
        for key, value in keyed_children(vm, owner, met):
            yield (*path, key), value
            if value not in met and value >> 32 > 1:
                met.add(value)
                waiting.append(((*path, key), value))


def variable_of(machine: Machine, child: Child) -> Variable:
    """That field of that very table, wherever the table has been."""
    if child.key is None:
        raise TargetError(f"{child.name}: is neither a global, a field nor a captured variable")
    root = None if child.owner == machine.call.vm.globals else Identity.of(machine, child.owner)
    return Variable(child.name, (child.key,), root)


def from_globals(machine: Machine, variable: Variable) -> Variable:
    """The same by a path that will last, to be watched or frozen."""
    if variable.root is None:
        return variable
    for path, value in reachable(machine.call.vm):
        if value >> 32 == variable.root.mark:
            return Variable(path_name(path + variable.path), path + variable.path)
    raise TargetError(f"{variable.name}: no global leads to it, so it cannot be watched")
